#pragma once

#include "base/cancel.h"
#include "base/result.h"

#include <QStringList>

#include <memory>

struct zip; // NOLINT(readability-identifier-naming): libzip names it.

namespace rowan {

/// Reads the files in a ZIP archive. All that it unpacks counts towards one limit.
class ZipArchive
{
public:
    using Consume = std::function<Result<>(std::string_view)>;

    static Result<ZipArchive> open(const QString &path, const Cancel &cancel);

    const QStringList &names() const { return m_names; }
    /// Hands over a file's content piece by piece.
    Result<> read(const QString &name, const Consume &consume);

private:
    ZipArchive() = default;

    std::shared_ptr<zip> m_archive;
    QStringList m_names;
    qint64 m_allowance = 0;
    Cancel m_cancel;
};

} // namespace rowan
