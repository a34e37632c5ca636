#pragma once

#include "base/result.h"
#include "import/text/row.h"
#include "tables/receipt.h"

namespace rowan {

/// A sheet as blocks of rows. Once open, rows() has its top.
class RowSource
{
public:
    RowSource() = default;
    virtual ~RowSource() = default;
    RowSource(const RowSource &) = delete;
    RowSource &operator=(const RowSource &) = delete;

    virtual std::span<const Row> rows() const = 0;
    /// Moves past the first `used` rows. The others come again, at the start of the next block, so with none
    /// used the block doubles.
    virtual Result<> advance(size_t used) = 0;
    /// The block holds the last row.
    virtual bool atEnd() const = 0;
    /// From 0 to 1.
    virtual double progress() const = 0;
    virtual qint64 blockBytes() const = 0;
    /// Adds what it found out about the text, if it is one.
    virtual void describe(Receipt &) const {}
};

std::unexpected<Error> lineTooLong(qint64 line);

} // namespace rowan
