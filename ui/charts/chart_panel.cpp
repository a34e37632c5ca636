#include "ui/charts/chart_panel.h"

#include "report/table_export.h"
#include "ui/charts/chart_editor.h"
#include "ui/charts/widget_renderer.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QMenu>

namespace rowan {

ChartPanel::ChartPanel(const Table &result, Frame firstRows, const ChartSpec &spec, Tables sources,
                       bool inPage)
    : m_view(new ChartView(result, spec, inPage)), m_tools(new QWidget), m_firstRows(std::move(firstRows)),
      m_sources(std::move(sources))
{
    makeLayout<QVBoxLayout>(this)->addWidget(m_view);
    connect(m_view, &ChartView::markClicked, this, &ChartPanel::markClicked);

    auto *row = makeLayout<QHBoxLayout>(m_tools, {}, 0);
    const auto add = [&](const QString &icon, const QString &text) {
        QToolButton *button = makeToolButton(icon, text);
        button->setObjectName(icon + u"Chart"_s);
        row->addWidget(button);
        return button;
    };
    QToolButton *reset = add(u"reset"_s, Tr::tr("Reset the zoom"));
    reset->hide();
    connect(reset, &QToolButton::clicked, m_view, &ChartView::resetZoom);
    connect(m_view, &ChartView::zoomChanged, reset, &QWidget::setVisible);
    connect(add(u"sliders"_s, Tr::tr("Edit the chart")), &QToolButton::clicked, this, &ChartPanel::edit);
    if (inPage)
        connect(add(u"expand"_s, Tr::tr("Open large")), &QToolButton::clicked, this, &ChartPanel::openLarge);

    auto *menu = new QMenu(this);
    menu->addAction(Tr::tr("Copy Chart"), this, &ChartPanel::copy);
    menu->addAction(Tr::tr("Save Chart…"), this, [this] { save(); });
    QMenu *scaled = menu->addMenu(Tr::tr("Save Chart at Scale"));
    for (const int scale : {1, 3, 4, 8})
        scaled->addAction(u"%1×…"_s.arg(scale), this, [this, scale] { save(scale); });
    // A card has an export button of its own.
    if (inPage)
        connect(add(u"copy"_s, Tr::tr("Copy the chart")), &QToolButton::clicked, this, &ChartPanel::copy);
    else
        add(u"export"_s, Tr::tr("Copy or save the chart"))->setMenu(menu);
    m_view->addActions(menu->actions());
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
}

void ChartPanel::edit()
{
    auto *editor = new ChartEditor(m_view->spec(), m_firstRows, m_view->look().tiles != nullptr, this);
    connect(editor, &ChartEditor::edited, m_view, &ChartView::setSpec);
    connect(editor, &ChartEditor::edited, this, &ChartPanel::edited);
    connect(editor, &ChartEditor::streetMapToggled, m_view, &ChartView::setStreetMap);
    // Beside the chart, so that each change can be seen.
    const int left = mapToGlobal(QPoint()).x() - editor->width() - 12;
    showPopup(editor, {left >= 0 ? left : m_tools->mapToGlobal(QPoint()).x(),
                       m_tools->mapToGlobal(m_tools->rect().bottomLeft()).y()});
}

void ChartPanel::openLarge()
{
    auto *dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(m_view->accessibleName());
    auto *large = new ChartPanel(m_view->result(), m_firstRows, m_view->spec(), m_sources, false);
    QFrame *sheet = makeFrame("card");
    auto *column = makeLayout<QVBoxLayout>(sheet, {24, 10, 24, 20}, 0);
    column->addWidget(large->tools(), 0, Qt::AlignRight);
    column->addWidget(large, 1);
    makeLayout<QVBoxLayout>(dialog, {10, 10, 10, 10})->addWidget(sheet);
    connect(large, &ChartPanel::edited, m_view, &ChartView::setSpec);
    connect(large, &ChartPanel::edited, this, &ChartPanel::edited);
    connect(large, &ChartPanel::markClicked, this, &ChartPanel::markClicked);
    connect(large, &ChartPanel::failed, this, &ChartPanel::failed);
    connect(large, &ChartPanel::done, this, &ChartPanel::done);
    dialog->resize(window()->size() * 0.88);
    dialog->show();
}

void ChartPanel::copy()
{
    if (const ChartData *data = m_view->data()) {
        QApplication::clipboard()->setImage(WidgetRenderer(m_view->look()).image(*data, 2));
        emit done(Tr::tr("Chart copied"));
    }
}

void ChartPanel::save(double scale)
{
    askWhereToSave(
        this, m_view->accessibleName(), ChartRenderer::suffixes(), [this, scale](const QString &path) {
            const Result<> saved =
                m_view->data() ? WidgetRenderer(m_view->look()).save(*m_view->data(), path, m_sources, scale)
                               : fail(Tr::tr("There is nothing to draw."));
            if (saved)
                emit done(Tr::tr("Saved %1").arg(path));
            else
                emit failed(saved.error());
        });
}

} // namespace rowan
