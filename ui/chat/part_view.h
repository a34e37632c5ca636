#pragma once

#include "answer/outcome.h"
#include "tables/row_view.h"

#include <QWidget>

class QHBoxLayout;
class QTabBar;
class QVBoxLayout;

namespace rowan {

class ChartPanel;
class CodeEditor;
class FigureImage;
struct Mark;

/// One part of an answer: its text, and tabs for chart, table, changes, output and code.
class PartView : public QWidget
{
    Q_OBJECT

public:
    PartView(AnswerPart part, Tables tables);

    /// Whether it already shows this part's result.
    bool shows(const AnswerPart &part) const;
    /// Takes in what may change once a result is shown: its charts and its account of changes.
    void refresh(const AnswerPart &part);
    /// Adds a tab whose page is made when it is first opened.
    void addTab(const QString &title, const std::function<QWidget *()> &makePage, int position = -1);

    void addGridTab(const QString &title, const Table &table, int position = -1);

    /// Puts them right under the text, where they cannot be missed.
    void showNotices(const QList<QWidget *> &notices);
    void setRunnable(bool runnable);
    void showCodeError(const Error &error);
    bool hasPicture() const { return !m_charts.isEmpty() || m_figure; }
    void savePicture();

signals:
    /// `column` is -1 for a whole row.
    void traceRequested(qint64 row, int column);
    void rowsFound(const QString &title, const rowan::Table &table, const rowan::RowView &view);
    void runRequested(const QString &code);
    void chartsEdited(const QList<rowan::ChartSpec> &charts);
    void failed(const rowan::Error &error);
    void done(const QString &message);

private:
    struct Tab
    {
        std::function<QWidget *()> make;
        QWidget *page = nullptr;
    };

    void showTab(int index);
    void showRowsOf(const Mark &mark, const ChartSpec &chart);
    QWidget *picturePage();
    QWidget *gridPage(const Table &table, bool traceable);
    QWidget *codePage();

    AnswerPart m_part;
    Tables m_tables;
    QVBoxLayout *m_layout;
    QVBoxLayout *m_notices = nullptr;
    QHBoxLayout *m_tabRow;
    QTabBar *m_tabBar;
    QList<Tab> m_tabs;
    QList<ChartPanel *> m_charts;
    FigureImage *m_figure = nullptr;
    CodeEditor *m_code = nullptr;
    bool m_runnable = false;
};

} // namespace rowan
