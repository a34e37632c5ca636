// The part of DuckDB's stable C interface that Rowan calls, and the Arrow C structures it takes.
// Declared here because the libduckdb package has no headers, and ADBC cannot stream batches into Parquet.
#pragma once

#include <cstdint>

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

struct ArrowSchema
{
    const char *format, *name, *metadata;
    int64_t flags, n_children;
    ArrowSchema **children, *dictionary;
    void (*release)(ArrowSchema *);
    void *private_data;
};

struct ArrowArray
{
    int64_t length, null_count, offset, n_buffers, n_children;
    const void **buffers;
    ArrowArray **children, *dictionary;
    void (*release)(ArrowArray *);
    void *private_data;
};

struct ArrowArrayStream
{
    int (*get_schema)(ArrowArrayStream *, ArrowSchema *);
    int (*get_next)(ArrowArrayStream *, ArrowArray *);
    const char *(*get_last_error)(ArrowArrayStream *);
    void (*release)(ArrowArrayStream *);
    void *private_data;
};

struct DuckConfig;
struct DuckDatabase;
struct DuckConnection;
struct DuckChunk;
struct DuckVector;
struct DuckLogicalType;

struct DuckResult
{
    uint64_t reserved1, reserved2, reserved3;
    void *reserved4, *reserved5, *internal;
};

/// Up to 12 bytes lie in place after the length; longer text has a 4-byte prefix there, then a pointer.
struct DuckString
{
    uint32_t length;
    uint32_t prefix;
    const char *pointer;
};

enum class DuckType : int {
    Boolean = 1,
    TinyInt,
    SmallInt,
    Integer,
    BigInt,
    UTinyInt,
    USmallInt,
    UInteger,
    UBigInt,
    Float,
    Double,
    Timestamp,
    Date,
    Time,
    Interval,
    HugeInt,
    Varchar,
    Blob,
    Decimal,
};

// Functions that return int give 0 for success.
int duckdb_create_config(DuckConfig **);
int duckdb_set_config(DuckConfig *, const char *name, const char *value);
void duckdb_destroy_config(DuckConfig **);
int duckdb_open_ext(const char *path, DuckDatabase **, DuckConfig *, char **error);
void duckdb_close(DuckDatabase **);
void duckdb_free(void *);
int duckdb_connect(DuckDatabase *, DuckConnection **);
void duckdb_disconnect(DuckConnection **);
void duckdb_interrupt(DuckConnection *);
int duckdb_query(DuckConnection *, const char *sql, DuckResult *);
void duckdb_destroy_result(DuckResult *);
const char *duckdb_result_error(DuckResult *);

uint64_t duckdb_column_count(DuckResult *);
const char *duckdb_column_name(DuckResult *, uint64_t column);
DuckLogicalType *duckdb_column_logical_type(DuckResult *, uint64_t column);
void duckdb_destroy_logical_type(DuckLogicalType **);
DuckType duckdb_get_type_id(DuckLogicalType *);
DuckType duckdb_decimal_internal_type(DuckLogicalType *);
uint8_t duckdb_decimal_scale(DuckLogicalType *);
DuckChunk *duckdb_fetch_chunk(DuckResult);
void duckdb_destroy_data_chunk(DuckChunk **);
uint64_t duckdb_data_chunk_get_size(DuckChunk *);
DuckVector *duckdb_data_chunk_get_vector(DuckChunk *, uint64_t column);
void *duckdb_vector_get_data(DuckVector *);
uint64_t *duckdb_vector_get_validity(DuckVector *);
int duckdb_arrow_scan(DuckConnection *, const char *view, ArrowArrayStream *);
}
// NOLINTEND(readability-identifier-naming)
