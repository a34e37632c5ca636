#include "ui/table/receipt_dialog.h"

#include "tables/receipt_text.h"
#include "tables/receipt_warnings.h"
#include "ui/table/column_choice_menu.h"
#include "ui/table/sparkline.h"
#include "ui/table/table_grid.h"
#include "ui/widgets/notice.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QStackedWidget>
#include <QTableWidget>

namespace rowan {

namespace {
constexpr int choiceColumn = 2;

} // namespace

ReceiptDialog::ReceiptDialog(Workspace &workspace, QString tableName, QWidget *parent)
    : QDialog(parent), m_workspace(workspace), m_name(std::move(tableName)),
      m_layout(makeLayout<QVBoxLayout>(this, {22, 18, 22, 18}, 12))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("How %1 was read").arg(m_name));
    resize(QSize(820, 600).boundedTo(screen()->availableSize() - QSize(20, 50)));
    connect(&workspace, &Workspace::busyChanged, this, [this](bool busy) {
        setEnabled(!busy);
        if (!busy)
            rebuild();
    });
    rebuild();
}

void ReceiptDialog::change(const std::function<void(TableChoices &)> &edit)
{
    edit(m_choices);
    m_workspace.choose(m_name, m_choices);
}

void ReceiptDialog::rebuild()
{
    const Tables tables = m_workspace.tables();
    const Table *table = findTable(tables, m_name);
    if (!table) {
        close();
        return;
    }
    m_table = *table;
    m_choices = m_workspace.choices(m_name);
    m_jobs.cancel();
    clearLayout(*m_layout);
    m_layout->addWidget(
        makeHeading(Tr::tr("%1 rows × %2 columns read")
                        .arg(formatCount(m_table.rowCount), formatCount(m_table.columns.size())),
                    1.3));
    if (!m_table.location.isEmpty())
        m_layout->addWidget(makeParagraph(m_table.location, "muted"));
    for (const QString &warning : receiptWarnings(m_table, false).mid(0, 3))
        m_layout->addWidget(new Notice(Notice::Tone::Warning, warning));
    if (m_table.receipt.firstLine > 0)
        m_layout->addLayout(fileControls());

    auto *tabs = new QTabBar;
    auto *pages = new QStackedWidget;
    tabs->setExpanding(false);
    for (const auto &[title, page] : {std::pair{Tr::tr("Columns"), columnList()},
                                      {Tr::tr("Set aside"), setAsideList()},
                                      {Tr::tr("Notes for the model"), notesEditor()}}) {
        tabs->addTab(title);
        pages->addWidget(page);
    }
    connect(tabs, &QTabBar::currentChanged, pages,
            [this, pages](int index) { pages->setCurrentIndex(m_tab = index); });
    tabs->setCurrentIndex(m_tab);
    m_layout->addWidget(tabs);
    m_layout->addWidget(pages, 1);

    QPushButton *reset = makeButton(Tr::tr("Undo my changes"));
    reset->setEnabled(Json(m_choices) != Json(TableChoices()));
    connect(reset, &QPushButton::clicked, this,
            [this] { change([](TableChoices &choices) { choices = {}; }); });
    QPushButton *finish = makeButton(Tr::tr("Done"), "primary");
    connect(finish, &QPushButton::clicked, this, &QDialog::accept);
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(reset);
    buttons->addStretch();
    buttons->addWidget(finish);
    m_layout->addLayout(buttons);
}

QLayout *ReceiptDialog::fileControls()
{
    const Receipt &receipt = m_table.receipt;
    auto *grid = new QGridLayout;
    int column = 0;
    const auto add = [&](const QString &label, QWidget *control) {
        control->setAccessibleName(label);
        grid->addWidget(makeLabel(label, "muted"), 0, column);
        grid->addWidget(control, 1, column++);
    };
    const auto addChoice = [&](const QString &label, QStringList values, const QString &current,
                               QString TableChoices::*field) {
        auto *box = new QComboBox;
        if (!values.contains(current))
            values.prepend(current);
        for (const QString &value : std::as_const(values))
            box->addItem(describeSeparator(value));
        box->setCurrentIndex(int(values.indexOf(current)));
        connect(box, &QComboBox::currentIndexChanged, this, [this, values, field](int index) {
            change([&](TableChoices &choices) { choices.*field = values[index]; });
        });
        add(label, box);
    };
    if (!receipt.encoding.isEmpty()) {
        addChoice(
            Tr::tr("Encoding"),
            u"UTF-8 UTF-16LE UTF-16BE windows-1252 windows-1250 windows-1251 windows-1253 windows-1254 windows-1255 windows-1256 windows-1257 "
            "ISO-8859-2 KOI8-R macintosh IBM850 Shift_JIS EUC-JP GB18030 Big5 EUC-KR"_s.split(u' '),
            receipt.encoding, &TableChoices::encoding);
        addChoice(Tr::tr("Separator"), {u","_s, u";"_s, u"\t"_s, u"|"_s, u" "_s, Receipt::noSeparator},
                  receipt.separator, &TableChoices::separator);
    }
    auto *line = new QSpinBox;
    line->setRange(1, 1'000'000);
    line->setValue(int(receipt.firstLine));
    line->setKeyboardTracking(false);
    auto *headerRows = new QComboBox;
    headerRows->addItems({Tr::tr("No header"), u"1"_s, u"2"_s, u"3"_s, u"4"_s, u"5"_s});
    headerRows->setCurrentIndex(receipt.headerRows);
    const auto setHeader = [this, line, headerRows] {
        change([&](TableChoices &choices) {
            choices.firstLine = line->value();
            choices.headerRows = headerRows->currentIndex();
        });
    };
    connect(line, &QSpinBox::valueChanged, this, setHeader);
    connect(headerRows, &QComboBox::currentIndexChanged, this, setHeader);
    add(Tr::tr("Starts on line"), line);
    add(Tr::tr("Header rows"), headerRows);
    for (const auto &[label, field] :
         {std::pair{Tr::tr("Keep totals and notes as rows"), &TableChoices::keepAllRows},
          {Tr::tr("Keep short rows, filled with blanks"), &TableChoices::padShortRows}}) {
        auto *box = new QCheckBox(label);
        box->setChecked(m_choices.*field);
        connect(box, &QCheckBox::toggled, this,
                [this, field](bool on) { change([&](TableChoices &choices) { choices.*field = on; }); });
        grid->addWidget(box, 2, field == &TableChoices::keepAllRows ? 0 : column / 2, 1, column / 2);
    }
    return grid;
}

QWidget *ReceiptDialog::columnList()
{
    const bool changeable =
        !m_table.receipt.format.isEmpty() && !m_table.isSample() && m_table.summaryOf.isEmpty();
    auto *list = new QTableWidget(int(m_table.columns.size()), changeable ? 3 : 2);
    list->setObjectName(u"readings"_s);
    list->setAccessibleName(Tr::tr("Columns"));
    list->setProperty("role", u"framed"_s);
    list->setHorizontalHeaderLabels({Tr::tr("Column"), Tr::tr("Read as"), Tr::tr("Your choice")});
    list->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    list->horizontalHeader()->setDefaultSectionSize(190);
    list->horizontalHeader()->resizeSection(0, 240);
    list->horizontalHeader()->setSectionResizeMode(1, QHeaderView::Stretch);
    list->verticalHeader()->hide();
    list->verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 2 + 4);
    list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list->setSelectionBehavior(QAbstractItemView::SelectRows);
    list->setSelectionMode(QAbstractItemView::SingleSelection);
    list->setTabKeyNavigation(false);
    for (int row = 0; row < m_table.columns.size(); ++row) {
        const Column &column = m_table.columns[row];

        list->setItem(row, 0, new QTableWidgetItem(theme::icon(typeIconName(column.type)), column.name));
        list->setItem(row, 1, new QTableWidgetItem(describeReading(m_table, row)));
        list->item(row, 1)->setToolTip(plainToolTip(list->item(row, 1)->text()));
        if (changeable)
            list->setItem(row, choiceColumn,
                          new QTableWidgetItem(theme::icon(u"chevron"_s), describeChoice(column, m_choices)));
    }
    // A menu on demand, since thousands of combo boxes would take seconds to build.
    const auto offer = [this, list](int row, int) {
        auto *menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        addColumnChoices(*menu, m_table, row, [this](const ChangeChoices &edit) { change(edit); });
        menu->popup(
            list->viewport()->mapToGlobal(list->visualItemRect(list->item(row, choiceColumn)).bottomLeft()));
    };
    if (changeable) {
        connect(list, &QTableWidget::cellActivated, this, [offer](int row, int column) {
            // A click on the choice has opened the menu already.
            if (column != choiceColumn || !QApplication::mouseButtons())
                offer(row, column);
        });
        connect(list, &QTableWidget::cellClicked, this, [offer](int row, int column) {
            if (column == choiceColumn)
                offer(row, column);
        });
    }
    return list;
}

QWidget *ReceiptDialog::setAsideList()
{
    auto *page = new QWidget;
    auto *layout = makeLayout<QVBoxLayout>(page);
    m_jobs.start(
        [table = m_table](const Jobs::Context &) { return describeSetAsideRows(table); },
        [layout](const Result<Table> &aside) {
            if (!aside || !aside->isValid()) {
                layout->addWidget(
                    makeParagraph(aside ? Tr::tr("Nothing was set aside.") : aside.error().text(), "muted"),
                    0, Qt::AlignTop);
                return;
            }
            auto *grid = new TableGrid(false);
            grid->setObjectName(u"setAside"_s);
            grid->setAccessibleName(Tr::tr("Set aside"));
            grid->horizontalHeader()->setStretchLastSection(true);
            grid->rows().setTable(*aside);
            layout->addWidget(grid);
        });
    return page;
}

QWidget *ReceiptDialog::notesEditor()
{
    auto *notes = new QPlainTextEdit(m_table.notes);
    notes->setAccessibleName(Tr::tr("Notes for the model"));
    notes->setPlaceholderText(Tr::tr(
        "What an analyst should know, such as “revenue excludes tax”. It is sent to the model with each question."));
    notes->setTabChangesFocus(true);
    connect(notes, &QPlainTextEdit::textChanged, this,
            [this, notes] { m_workspace.setNotes(m_name, notes->toPlainText()); });
    return notes;
}

} // namespace rowan
