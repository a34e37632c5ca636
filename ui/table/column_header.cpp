#include "ui/table/column_header.h"

#include "base/log.h"
#include "tables/receipt_text.h"
#include "ui/table/sparkline.h"
#include "ui/widgets/widgets.h"

#include <QContextMenuEvent>
#include <QPainter>
#include <QToolTip>

namespace rowan {

namespace {
constexpr int padding = 9;
constexpr int glyphSize = 14;
constexpr int profileHeight = 20;

QFont nameFont()
{
    return theme::font(1, QFont::DemiBold);
}
} // namespace

ColumnHeader::ColumnHeader(const TableModel &model, bool profiled)
    : QHeaderView(Qt::Horizontal), m_model(model), m_profiled(profiled)
{
    setSectionsClickable(true);
    setMouseTracking(true);
    setDefaultSectionSize(120);
    setMinimumSectionSize(56);
    connect(&model, &TableModel::viewChanged, this, [this] {
        if (m_model.table().isValid() &&
            std::exchange(m_profiledFile, m_model.table().file()) != m_model.table().file()) {
            m_jobs.cancel();
            m_profiles.clear();
            m_profiling = false;
        }
        viewport()->update();
    });
}

int ColumnHeader::widthFor(int column) const
{
    return QFontMetrics(nameFont()).horizontalAdvance(m_model.table().columns[column].name) + 2 * padding +
           glyphSize + 18;
}

QSize ColumnHeader::sizeHint() const
{
    return {0, fontMetrics().height() + 14 + (m_profiled ? profileHeight : 0)};
}

void ColumnHeader::paintSection(QPainter *painter, const QRect &rect, int column) const
{
    const theme::Colors &colors = theme::colors();
    const Column described = m_model.table().columns.value(column);
    const RowView &view = m_model.view();
    painter->fillRect(rect, column == m_hovered ? colors.raised : colors.surface);
    painter->fillRect(QRect(rect.left(), rect.bottom(), rect.width(), 1), colors.border);
    painter->fillRect(QRect(rect.right(), rect.top(), 1, rect.height() - 1), colors.grid);

    QRect line(rect.left() + padding, rect.top() + 6, rect.width() - padding - 4, fontMetrics().height());
    const auto iconAt = [&line](int left) {
        return QRect(left, line.center().y() - glyphSize / 2 + 1, glyphSize, glyphSize);
    };
    const auto addAtRight = [&](const QString &name, QColor theme::Colors::*color) {
        line.setRight(line.right() - glyphSize);
        theme::icon(name, color).paint(painter, iconAt(line.right()));
    };
    const QIcon kind = view.filters.contains(column) ? theme::icon(u"filter"_s, &theme::Colors::accentText)
                                                     : theme::icon(typeIconName(described.type));
    kind.paint(painter, iconAt(line.left()));
    line.setLeft(line.left() + glyphSize + 5);
    if (column == m_hovered && m_profiled)
        addAtRight(u"chevron"_s, &theme::Colors::muted);
    if (view.sortColumn == column)
        addAtRight(view.descending ? u"down"_s : u"up"_s, &theme::Colors::accentText);

    painter->setFont(nameFont());
    painter->setPen(colors.text);
    painter->drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                      painter->fontMetrics().elidedText(described.name, Qt::ElideMiddle, line.width()));

    // A profile is of the whole table, and would misdescribe some of its rows.
    if (view.isFiltered())
        return;
    if (const auto profile = m_profiles.constFind(column); profile != m_profiles.cend())
        paintProfile(
            *painter,
            QRect(rect.left() + padding, line.bottom() + 5, rect.width() - 2 * padding, profileHeight - 4),
            *profile);
    else if (m_profiled && !m_profiling)
        QMetaObject::invokeMethod(const_cast<ColumnHeader *>(this), &ColumnHeader::profileNext,
                                  Qt::QueuedConnection);
}

void ColumnHeader::paintProfile(QPainter &painter, QRect area, const ColumnProfile &profile) const
{
    painter.setFont(theme::font(0.85));
    if (profile.missing > 0) {
        const QString blank = shareText(profile.missing, m_model.table().rowCount) + u" ∅"_s;
        painter.setPen(theme::colors().warning);
        painter.drawText(area, Qt::AlignRight | Qt::AlignVCenter, blank);
        area.setRight(area.right() - painter.fontMetrics().horizontalAdvance(blank) - 4);
    }
    if (!profile.histogram.isEmpty()) {
        paintSparkline(painter, area, profile.histogram);
        return;
    }
    const bool estimate = profile.frequent.isEmpty() && profile.distinct > 0;
    const QString values =
        estimate
            ? Tr::tr("~%1 values")
                  .arg(formatCompact(
                      QString::number(double(std::min(profile.distinct, m_model.table().rowCount)), 'g', 2)
                          .toDouble()))
            : Tr::tr("%Ln value(s)", nullptr, int(profile.distinct));
    painter.setPen(theme::colors().muted);
    if (painter.fontMetrics().horizontalAdvance(values) <= area.width())
        painter.drawText(area, Qt::AlignVCenter, values);
}

/// One column at a time, and only those on screen.
void ColumnHeader::profileNext()
{
    if (m_profiling || m_model.table().partial)
        return;
    for (int column = std::max(0, logicalIndexAt(0));
         column < count() && sectionViewportPosition(column) < width(); ++column) {
        if (m_profiles.contains(column) || isSectionHidden(column))
            continue;
        m_profiling = true;
        m_jobs.start(
            [table = m_model.table(), column](const Jobs::Context &job) {
                return profileColumn(table, column, ProfileDepth::Shape, job.cancel);
            },
            [this, column](const Result<ColumnProfile> &profile) {
                m_profiling = false;
                m_profiles.insert(column, orEmpty(profile, "profiling a column"));
                updateSection(column);
                profileNext();
            });
        return;
    }
}

void ColumnHeader::mousePressEvent(QMouseEvent *event)
{
    const int column = logicalIndexAt(event->pos());
    const int fromRight = sectionViewportPosition(column) + sectionSize(column) - event->pos().x();
    if (m_profiled && column >= 0 && event->button() == Qt::LeftButton && fromRight > 4 && fromRight < 22)
        emit menuRequested(column, mapToGlobal(QPoint(sectionViewportPosition(column), height())));
    else
        QHeaderView::mousePressEvent(event);
}

void ColumnHeader::contextMenuEvent(QContextMenuEvent *event)
{
    emit menuRequested(logicalIndexAt(event->pos()), event->globalPos());
}

bool ColumnHeader::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::MouseMove || event->type() == QEvent::Leave) {
        const int column =
            event->type() == QEvent::Leave ? -1 : logicalIndexAt(static_cast<QMouseEvent *>(event)->pos());
        if (std::exchange(m_hovered, column) != column)
            viewport()->update();
    }
    if (event->type() != QEvent::ToolTip || m_hovered < 0 || m_hovered >= count())
        return QHeaderView::viewportEvent(event);
    QString text =
        m_model.table().columns[m_hovered].name + u'\n' + describeReading(m_model.table(), m_hovered);
    if (const qint64 missing = m_profiles.value(m_hovered).missing; missing > 0)
        text += u'\n' + Tr::tr("%Ln blank cell(s)", nullptr, int(missing));
    QToolTip::showText(static_cast<QHelpEvent *>(event)->globalPos(), plainToolTip(text), this);
    return true;
}

} // namespace rowan
