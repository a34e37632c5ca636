#include "engine/result_reader.h"

#include "engine/duckdb_api.h"

#include <QDateTime>
#include <QTimeZone>

#include <charconv>
#include <cstring>
#include <format>

namespace rowan {

namespace {
struct Storage
{
    DuckType type;
    int scale = 0;
};

template <typename T>
T valueAt(const void *data, size_t row)
{
    T value;
    std::memcpy(&value, static_cast<const char *>(data) + row * sizeof(T), sizeof(T));
    return value;
}

QVariant scaled(__int128 digits, int scale)
{
    if (scale > 0)
        return double(static_cast<long double>(digits) / std::pow(10.0L, scale));
    if (digits == qint64(digits))
        return qint64(digits);
    // Beyond 64 bits only text keeps every digit.
    return QString::fromStdString(std::format("{}", digits));
}

/// 0.1f as 0.1, not 0.10000000149.
double widened(float value)
{
    std::array<char, 32> text{};
    double wide = value;
    std::from_chars(text.data(), std::to_chars(text.begin(), text.end(), value).ptr, wide);
    return wide;
}

QVariant cellAt(const void *data, size_t row, Storage storage)
{
    switch (storage.type) {
    case DuckType::Boolean:
        return valueAt<bool>(data, row);
    case DuckType::TinyInt:
        return qint64(valueAt<qint8>(data, row));
    case DuckType::SmallInt:
        return scaled(valueAt<qint16>(data, row), storage.scale);
    case DuckType::Integer:
        return scaled(valueAt<qint32>(data, row), storage.scale);
    case DuckType::BigInt:
        return scaled(valueAt<qint64>(data, row), storage.scale);
    case DuckType::HugeInt:
        return scaled(valueAt<__int128>(data, row), storage.scale);
    case DuckType::UTinyInt:
        return qint64(valueAt<quint8>(data, row));
    case DuckType::USmallInt:
        return qint64(valueAt<quint16>(data, row));
    case DuckType::UInteger:
        return qint64(valueAt<quint32>(data, row));
    case DuckType::UBigInt:
        return scaled(valueAt<quint64>(data, row), 0);
    case DuckType::Float:
        return widened(valueAt<float>(data, row));
    case DuckType::Double:
        return valueAt<double>(data, row);
    case DuckType::Date:
        return QDate(1970, 1, 1).addDays(valueAt<qint32>(data, row));
    case DuckType::Timestamp: {
        const auto micros = std::chrono::microseconds(valueAt<qint64>(data, row));
        return QDateTime::fromMSecsSinceEpoch(std::chrono::floor<std::chrono::milliseconds>(micros).count(),
                                              QTimeZone::UTC);
    }
    case DuckType::Time:
        return QTime::fromMSecsSinceStartOfDay(int(valueAt<qint64>(data, row) / 1000));
    case DuckType::Varchar: {
        const DuckString &text = static_cast<const DuckString *>(data)[row];
        const char *inPlace = reinterpret_cast<const char *>(&text) + sizeof text.length;
        return QString::fromUtf8(text.length <= 12 ? inPlace : text.pointer, text.length);
    }
    default:
        return {};
    }
}

ColumnType columnType(Storage storage)
{
    switch (storage.type) {
    case DuckType::Boolean:
        return ColumnType::Boolean;
    case DuckType::Float:
    case DuckType::Double:
        return ColumnType::Decimal;
    case DuckType::Date:
        return ColumnType::Date;
    case DuckType::Timestamp:
        return ColumnType::Timestamp;
    case DuckType::Time:
        return ColumnType::Time;
    default:
        if (storage.type > DuckType::HugeInt || storage.type == DuckType::Interval)
            return ColumnType::Text;
        return storage.scale > 0 ? ColumnType::Decimal : ColumnType::Integer;
    }
}

Storage storageOf(DuckResult &result, size_t column)
{
    DuckLogicalType *type = duckdb_column_logical_type(&result, column);
    Storage storage{duckdb_get_type_id(type)};
    if (storage.type == DuckType::Decimal)
        storage = {duckdb_decimal_internal_type(type), duckdb_decimal_scale(type)};
    duckdb_destroy_logical_type(&type);
    return storage;
}
} // namespace

Frame readFrame(DuckResult &result)
{
    Frame frame;
    std::vector<Storage> storages;
    for (size_t column = 0; column < duckdb_column_count(&result); ++column) {
        storages.push_back(storageOf(result, column));
        frame.columns.append({.name = QString::fromUtf8(duckdb_column_name(&result, column)),
                              .type = columnType(storages.back()),
                              .exactPlaces = storages.back().scale});
    }
    while (DuckChunk *chunk = duckdb_fetch_chunk(result)) {
        const qsizetype first = frame.rows.size();
        const size_t size = duckdb_data_chunk_get_size(chunk);
        frame.rows.resize(first + qsizetype(size), QVariantList(frame.columns.size()));
        for (size_t column = 0; column < storages.size(); ++column) {
            DuckVector *vector = duckdb_data_chunk_get_vector(chunk, column);
            const void *data = duckdb_vector_get_data(vector);
            const uint64_t *validity = duckdb_vector_get_validity(vector);
            for (size_t row = 0; row < size; ++row) {
                if (!validity || (validity[row / 64] >> (row % 64) & 1) != 0)
                    frame.rows[first + qsizetype(row)][qsizetype(column)] =
                        cellAt(data, row, storages[column]);
            }
        }
        duckdb_destroy_data_chunk(&chunk);
    }
    return frame;
}

std::vector<quint32> readRowNumbers(DuckResult &result)
{
    std::vector<quint32> numbers;

    while (DuckChunk *chunk = duckdb_fetch_chunk(result)) {
        const auto *data =
            static_cast<const quint32 *>(duckdb_vector_get_data(duckdb_data_chunk_get_vector(chunk, 0)));
        numbers.insert(numbers.end(), data, data + duckdb_data_chunk_get_size(chunk));
        duckdb_destroy_data_chunk(&chunk);
    }
    numbers.shrink_to_fit();
    return numbers;
}

} // namespace rowan
