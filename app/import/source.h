#pragma once

#include "import/text/text_import.h"

namespace rowan {

/// Something to open: a file, a web address, a server's tables, or text that has no file.
struct Source
{
    /// An absolute path or a URL. Empty for pasted or piped data.
    QString location;
    /// The file that is read. For a web address it is set once downloaded; a server has none.
    QString path;
    /// Holds `path` when Rowan made that file.
    Folder::Ptr folder;
    /// The user's choices, when they are not to be taken from memory.
    std::optional<SourceChoices> choices;

    static Source at(const QString &pathOrAddress);
    /// Copies the stream, to be opened under `title`.
    static Result<Source> from(QIODevice &stream, const QString &title);

    bool isLocalFile() const { return !path.isEmpty() && !folder; }
    QString displayName() const;
};

struct OpenedSource
{
    /// With its path and choices filled in.
    Source source;
    Tables tables;
    /// The file as it was when read.
    QByteArray stamp;
};

/// What to call a table that has no name yet. Names always go to the model, so a list that JSON keeps under a
/// person's name is called after its file.
QString defaultNameOf(const Table &table);

/// Whether the table came from a file that is gone, or is not what it was. Reads the file if it is small.
bool sourceHasChanged(const Table &table);

/// Reads every table in a source, or takes them from the cache. Blocks; errors name the source.
Result<OpenedSource> openSource(const Source &source, const ReadFlags &flags, const ImportWatch &watch);

} // namespace rowan
