#pragma once

#include "report/document.h"

/// The ways that a report's blocks are written.
namespace rowan {

/// Gives the address under which a picture is to be found.
using PictureAddress = std::function<QString(const Block &)>;
QString embeddedAddress(const Block &picture);

/// A whole page, which needs nothing else unless `address` points elsewhere. Qt's rich text shows it too.
QString htmlPage(const Blocks &blocks, const PictureAddress &address);
QString markdownOf(const Blocks &blocks, const PictureAddress &address);
Result<> writePdf(const Blocks &blocks, QIODevice &file, const Cancel &cancel);

/// Tables of more than 20 MB go into a folder beside the notebook. Returns what it had to leave out.
Result<QStringList> writeNotebook(const Report &report, const QString &path, const DrawChart &draw,
                                  const Cancel &cancel);

/// NAME_files beside NAME.md, for files that are named after their content and so never replace another.
QString companionFolder(const QString &path);

} // namespace rowan
