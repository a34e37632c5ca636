#pragma once

#include "answer/slots.h"

class QTextCharFormat;
class QTextDocument;

/// An answer's text for a page. Nothing that a model or a cell wrote becomes HTML, a link or an image.
namespace rowan {

/// `style` may dress up each value, given with its index.
void fillDocument(QTextDocument &document, const FilledText &text,
                  const std::function<void(int, QTextCharFormat &)> &style = {});

QString toHtml(const FilledText &text);
QString toMarkdown(const FilledText &text);
/// Plain text as one run of Markdown that shows exactly it.
QString markdownEscaped(const QString &text);
QString fenced(const QString &code, const QString &language = {});

} // namespace rowan
