#include "engine/parquet_writer.h"

#include "engine/duckdb_api.h"
#include "sql/quoting.h"

#include <atomic>
#include <cerrno>

namespace rowan {

namespace {
template <typename T>
void markReleased(T *exported)
{
    exported->release = nullptr;
}

/// Owns one batch until the engine releases it.
struct ExportedBatch
{
    ColumnBatch batch;
    std::vector<std::vector<const void *>> buffers;
    std::vector<ArrowArray> children;
    std::vector<ArrowArray *> pointers;
    const void *noValidity = nullptr;
};

ArrowArray exportBatch(ColumnBatch batch)
{
    auto owner = std::make_unique<ExportedBatch>(std::move(batch));
    owner->children.reserve(owner->batch.size());
    for (const ColumnBuffer &column : owner->batch) {
        auto &buffers = owner->buffers.emplace_back(column.arrowBuffers());
        owner->children.push_back({.length = column.size(),
                                   .null_count = column.nulls(),
                                   .n_buffers = std::ssize(buffers),
                                   .buffers = buffers.data(),
                                   .release = markReleased<ArrowArray>});
        owner->pointers.push_back(&owner->children.back());
    }
    ArrowArray array{.length = owner->batch.front().size(),
                     .n_buffers = 1,
                     .n_children = std::ssize(owner->batch),
                     .buffers = &owner->noValidity,
                     .children = owner->pointers.data(),
                     .release = [](ArrowArray *done) {
                         delete static_cast<ExportedBatch *>(done->private_data);
                         done->release = nullptr;
                     }};
    array.private_data = owner.release();
    return array;
}

class BatchStream
{
public:
    BatchStream(const QList<Column> &columns, const BatchSource &next) : m_next(next)
    {
        constexpr std::array formats{"u", "l", "g", "b", "tdD", "tsu:", "ttu"};
        constexpr int64_t nullable = 2;
        m_fields.reserve(size_t(columns.size()));
        for (const Column &column : columns) {
            m_names.append(column.name.toUtf8());
            m_formats.append(column.exactPlaces > 0 ? "d:18," + QByteArray::number(column.exactPlaces) + ",64"
                                                    : QByteArray(formats.at(size_t(column.type))));
            m_fields.push_back({.format = m_formats.last().constData(),
                                .name = m_names.last().constData(),
                                .flags = nullable});
            m_pointers.push_back(&m_fields.back());
        }
    }

    ArrowArrayStream exported()
    {
        return {.get_schema = [](ArrowArrayStream *stream,
                                 ArrowSchema *out) { return self(stream).schema(*out); },
                .get_next = [](ArrowArrayStream *stream, ArrowArray *out) { return self(stream).next(*out); },
                .get_last_error = [](ArrowArrayStream *) { return "the source failed"; },
                .release = markReleased<ArrowArrayStream>,
                .private_data = this};
    }

    const std::optional<Error> &failure() const { return m_failure; }

private:
    static BatchStream &self(ArrowArrayStream *stream)
    {
        return *static_cast<BatchStream *>(stream->private_data);
    }

    int schema(ArrowSchema &out)
    {
        for (ArrowSchema &field : m_fields)
            field.release = markReleased<ArrowSchema>;
        out = {.format = "+s",
               .name = "",
               .n_children = std::ssize(m_fields),
               .children = m_pointers.data(),
               .release = markReleased<ArrowSchema>};
        return 0;
    }

    int next(ArrowArray &out)
    {
        out = {};
        while (!m_ended && !m_failure) {
            Result<ColumnBatch> batch = m_next();
            if (!batch) {
                m_failure = batch.error();
            } else if (batch->empty()) {
                m_ended = true;
            } else if (batch->front().size() > 0) {
                out = exportBatch(std::move(*batch));
                break;
            }
        }
        return m_failure ? EIO : 0;
    }

    const BatchSource &m_next;
    QByteArrayList m_names;
    QByteArrayList m_formats;
    std::vector<ArrowSchema> m_fields;
    std::vector<ArrowSchema *> m_pointers;
    std::optional<Error> m_failure;
    bool m_ended = false;
};
} // namespace

std::unexpected<Error> cannotCache(const QString &reason)
{
    return fail(Tr::tr("The table could not be cached: %1").arg(reason),
                Tr::tr("Check the free disk space."));
}

Result<> writeParquet(const Database &database, const QList<Column> &columns, const BatchSource &next,
                      const QString &path, qint64 bytesPerRow, const Cancel &cancel)
{
    static std::atomic<int> streams = 0;
    const QString view = u"incoming_%1"_s.arg(++streams);
    BatchStream batches(columns, next);
    ArrowArrayStream stream = batches.exported();
    const Result<> written =
        database.consume(stream, view, copyToParquet(u"FROM "_s + view, path, bytesPerRow), cancel);
    if (const auto &failure = batches.failure())
        return std::unexpected(*failure);
    if (!written && !written.error().cancelled())
        return cannotCache(written.error().message);
    return written;
}

QString copyToParquet(const QString &query, const QString &path, qint64 bytesPerRow)
{
    constexpr qint64 groupBytes = 24'000'000;
    const qint64 rows = std::clamp<qint64>(groupBytes / std::max<qint64>(bytesPerRow, 1), 2048, 122'880);
    return u"COPY (%1) TO %2 (FORMAT parquet, ROW_GROUP_SIZE %3, USE_TMP_FILE false)"_s.arg(
        query, quoteText(path), QString::number(rows));
}

} // namespace rowan
