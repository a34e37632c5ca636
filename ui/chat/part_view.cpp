#include "ui/chat/part_view.h"

#include "agent/execution/source_rows.h"
#include "ui/charts/chart_panel.h"
#include "ui/chat/answer_text.h"
#include "ui/chat/code_editor.h"
#include "ui/chat/figure_image.h"
#include "ui/table/table_grid.h"
#include "ui/widgets/widgets.h"

#include <QPlainTextEdit>
#include <QTabBar>

namespace rowan {

PartView::PartView(AnswerPart part, Tables tables)
    : m_part(std::move(part)), m_tables(std::move(tables)), m_layout(makeLayout<QVBoxLayout>(this, {}, 10)),
      m_tabRow(new QHBoxLayout), m_tabBar(new QTabBar)
{
    auto *text = new AnswerText(m_part.text, [this](const Slot &slot) {
        return slot.row >= 0 && canTraceRows(m_part, m_tables, slot.column);
    });
    connect(text, &AnswerText::valueClicked, this,
            [this](const Slot &slot) { emit traceRequested(slot.row, slot.column); });
    m_tabBar->setObjectName(u"partTabs"_s);
    m_tabBar->setAccessibleName(Tr::tr("Views of the answer"));
    m_tabBar->setExpanding(false);
    m_tabBar->setUsesScrollButtons(false);
    m_tabRow->addWidget(m_tabBar);
    m_tabRow->addStretch();
    m_layout->addWidget(text);
    m_layout->addLayout(m_notices = makeLayout<QVBoxLayout>(nullptr, {}, 6));
    m_layout->addLayout(m_tabRow);

    if (!m_part.charts.isEmpty() || !m_part.images.isEmpty())
        addTab(Tr::tr("Chart"), [this] { return picturePage(); });
    if (m_part.result.isValid())
        addTab(Tr::tr("Table"),
               [this] { return gridPage(m_part.result, canTraceRows(m_part, m_tables, -1)); });
    if (!m_part.printed.isEmpty()) {
        addTab(Tr::tr("Output"), [this] {
            auto *printed = new QPlainTextEdit(m_part.printed);
            printed->setProperty("role", u"code"_s);
            printed->setAccessibleName(Tr::tr("Output"));
            printed->setReadOnly(true);
            printed->setFont(theme::codeFont());
            printed->setLineWrapMode(QPlainTextEdit::NoWrap);
            printed->setFixedHeight(
                std::min(printed->blockCount(), 20) * printed->fontMetrics().lineSpacing() + 34);
            return printed;
        });
    }
    addTab(Tr::tr("Code"), [this] { return codePage(); });
    connect(m_tabBar, &QTabBar::currentChanged, this, &PartView::showTab);
    showTab(0);
    // refresh() adds their tab.
    m_part.changes = {};
}

bool PartView::shows(const AnswerPart &part) const
{
    return part.result.folder == m_part.result.folder && part.result.stem == m_part.result.stem &&
           part.code == m_part.code && part.text.markdown == m_part.text.markdown &&
           part.printed == m_part.printed && part.images == m_part.images &&
           part.charts.size() == m_part.charts.size();
}

void PartView::refresh(const AnswerPart &part)
{
    m_part.charts = part.charts;
    for (qsizetype index = 0; index < m_charts.size(); ++index) {
        if (m_charts[index]->view().spec() != part.charts[index])
            m_charts[index]->view().setSpec(part.charts[index]);
    }
    if (!part.changes.isValid() || m_part.changes.isValid())
        return;
    m_part.changes = part.changes;
    m_layout->insertWidget(1, makeParagraph(part.changesSummary, "muted"));
    addGridTab(Tr::tr("Changes"), m_part.changes, 1);
}

void PartView::addGridTab(const QString &title, const Table &table, int position)
{
    addTab(title, [this, table] { return gridPage(table, false); }, position);
}

void PartView::addTab(const QString &title, const std::function<QWidget *()> &makePage, int position)
{
    position = position < 0 ? int(m_tabs.size()) : position;
    m_tabs.insert(position, Tab{makePage});
    m_tabBar->insertTab(position, title);
}

void PartView::showTab(int index)
{
    for (int other = 0; other < m_tabs.size(); ++other) {
        if (other != index && m_tabs[other].page)
            m_tabs[other].page->hide();
    }
    if (!m_tabs[index].page)
        m_layout->addWidget(m_tabs[index].page = m_tabs[index].make());
    m_tabs[index].page->show();
    if (!m_charts.isEmpty())
        m_charts.first()->tools()->setVisible(index == 0);
}

QWidget *PartView::picturePage()
{
    auto *page = new QWidget;
    auto *column = makeLayout<QVBoxLayout>(page, {}, 6);
    for (int index = 0; index < m_part.charts.size(); ++index) {
        auto *chart = new ChartPanel(m_part.result, m_part.rows.head, m_part.charts[index], m_tables, true);
        (index == 0 ? static_cast<QBoxLayout *>(m_tabRow) : column)
            ->addWidget(chart->tools(), 0, Qt::AlignRight);
        column->addWidget(m_charts.emplace_back(chart));
        connect(chart, &ChartPanel::markClicked, this,
                [this, index](const Mark &mark) { showRowsOf(mark, m_part.charts[index]); });
        connect(chart, &ChartPanel::failed, this, &PartView::failed);
        connect(chart, &ChartPanel::done, this, &PartView::done);
        connect(chart, &ChartPanel::edited, this, [this, index](const ChartSpec &spec) {
            m_part.charts[index] = spec;
            emit chartsEdited(m_part.charts);
        });
    }
    for (const QByteArray &png : std::as_const(m_part.images)) {
        auto *figure = new FigureImage(png, m_tables);
        m_figure = m_figure ? m_figure : figure;
        connect(figure, &FigureImage::failed, this, &PartView::failed);
        connect(figure, &FigureImage::done, this, &PartView::done);
        column->addWidget(figure);
    }
    return page;
}

void PartView::showRowsOf(const Mark &mark, const ChartSpec &chart)
{
    if (!mark.span) {
        emit traceRequested(mark.row, -1);
        return;
    }
    // The same nudge as the bars' own, so that the rows are those that were counted.
    const auto [low, high] = *mark.span;
    const double nudge = (high - low) * 1e-9;
    const ColumnFilter inBar{ColumnFilter::Test::Between, low - nudge, high - 2 * nudge};
    emit rowsFound(mark.text.section(u'\n', 0, 0), m_part.result,
                   {.filters = {{indexOf(m_part.result.columns, chart.x), inBar}}});
}

void PartView::showNotices(const QList<QWidget *> &notices)
{
    clearLayout(*m_notices);
    for (QWidget *notice : notices)
        m_notices->addWidget(notice);
}

QWidget *PartView::gridPage(const Table &table, bool traceable)
{
    constexpr qint64 visibleRows = 9;
    auto *grid = new TableGrid(false);
    grid->setObjectName(u"result"_s);
    grid->setAccessibleName(Tr::tr("Result"));
    grid->rows().setTable(table);
    grid->setFixedHeight(grid->heightForRows(std::min(table.rowCount, visibleRows)));
    connect(grid, &TableGrid::failed, this, &PartView::failed);
    connect(grid, &TableGrid::done, this, &PartView::done);
    const auto trace = [this, grid](const QModelIndex &cell) {
        const RowNumbers &order = grid->rows().rows();
        if (QGuiApplication::keyboardModifiers() == Qt::NoModifier &&
            grid->selectionModel()->selection().value(0).height() <= 1)
            emit traceRequested(order ? order->at(size_t(cell.row())) : cell.row(),
                                canTraceRows(m_part, m_tables, cell.column()) ? cell.column() : -1);
    };
    if (traceable) {
        connect(grid, &TableGrid::clicked, this, trace);
        connect(grid, &TableGrid::activated, this, trace);
    }
    return grid;
}

QWidget *PartView::codePage()
{
    m_code = new CodeEditor(m_part.code, m_part.written.language);
    m_code->setRunnable(m_runnable);
    connect(m_code, &CodeEditor::runRequested, this, &PartView::runRequested);
    return m_code;
}

void PartView::setRunnable(bool runnable)
{
    m_runnable = runnable;
    if (m_code)
        m_code->setRunnable(runnable);
}

void PartView::showCodeError(const Error &error)
{
    if (m_code && m_code->isVisible())
        m_code->showError(error);
    else
        emit failed(error);
}

void PartView::savePicture()
{
    if (!m_charts.isEmpty())
        m_charts.first()->save();
    else if (m_figure)
        m_figure->save();
}

} // namespace rowan
