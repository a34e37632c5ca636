#pragma once

#include "base/result.h"

#include <memory>

namespace rowan {

/// A folder in use. While one is held, no Rowan process evicts or sweeps it.
class Folder
{
public:
    using Ptr = std::shared_ptr<Folder>;

    /// A new private folder that goes away with its last holder.
    static Result<Ptr> temporary();
    /// Holds an existing folder; null if it is gone.
    static Ptr hold(const QString &path);
    /// Deletes the folder unless someone holds it.
    static bool removeIfFree(const QString &path);
    /// Deletes the temporary folders that killed processes left behind.
    static void sweep();

    ~Folder();
    Folder(const Folder &) = delete;
    Folder &operator=(const Folder &) = delete;

    QString path() const { return m_path; }
    QString file(const QString &name) const { return m_path + u'/' + name; }
    /// Puts a file that never changes here too, safe on disk and without copying it if that can be avoided.
    Result<> adopt(const QString &source, const QString &name) const;
    /// Moves a temporary folder to its lasting place in one step. Call before sharing it between threads.
    bool keepAs(const QString &path);

private:
    Folder(QString path, int descriptor) : m_path(std::move(path)), m_descriptor(descriptor) {}

    QString m_path;
    int m_descriptor;
    bool m_temporary = false;
};

/// The bytes in all files below `path`, links not followed.
qint64 folderSize(const QString &path);

} // namespace rowan
