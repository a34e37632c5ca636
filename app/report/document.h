#pragma once

#include "answer/outcome.h"
#include "report/chart_renderer.h"

namespace rowan {

/// What is to be exported: one answer, or a chat's.
struct Report
{
    QString title;
    QList<Outcome> answers;
    bool withCode = true;

    /// The tables that its answers came from.
    Tables sources() const;
};

/// One piece of a report, whatever it is then written as.
struct Block
{
    enum class Kind { Title, Question, Text, Remark, Warning, Picture, Rows, Printed, Code };

    Kind kind;
    /// For a picture, what it shows. Rows and Text have none.
    QString text;
    FilledText filled;
    QByteArray png;
    /// In points.
    QSize size;
    /// The cells as people read them.
    QList<Column> columns;
    QList<QStringList> rows;
    Language language = Language::Sql;
};
using Blocks = QList<Block>;

struct Layout
{
    qint64 mostRows = 50;
    qsizetype mostColumns = 30;
    bool withCode = true;
};

/// The title, and where the data came from.
Blocks openingOf(const Report &report);
/// Blocks while it reads the rows and has the charts drawn.
Result<Blocks> blocksOf(const Outcome &answer, const Layout &layout, const DrawChart &draw,
                        const Cancel &cancel);

QByteArray pngOf(const QImage &image);

} // namespace rowan
