#include "ui/window/welcome_page.h"

#include "ui/widgets/widgets.h"
#include "ui/window/preferences.h"

#include <QFileInfo>
#include <QLineEdit>
#include <QStyle>

namespace rowan {

WelcomePage::WelcomePage() : m_target(new QFrame), m_recent(makeLayout<QVBoxLayout>(nullptr, {}, 0))
{
    m_target->setObjectName(u"dropTarget"_s);
    QPushButton *open = makeButton(Tr::tr("Open a file…"), "primary");
    QPushButton *sample = makeButton(Tr::tr("Try the sample"));
    sample->setObjectName(u"sample"_s);
    setFocusProxy(open);
    auto *buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(open);
    buttons->addWidget(sample);
    buttons->addStretch();
    auto *address = new QLineEdit;
    address->setObjectName(u"webAddress"_s);
    address->setPlaceholderText(Tr::tr("Or type a web address, with a question if you like"));
    address->setAccessibleName(Tr::tr("Web address"));
    address->setAcceptDrops(false);
    address->setFixedWidth(
        std::max(400, address->fontMetrics().horizontalAdvance(address->placeholderText()) + 30));

    auto *column = makeLayout<QVBoxLayout>(m_target, {24, 24, 24, 24}, 10);
    column->addStretch(4);
    column->addWidget(makeIconLabel(theme::icon(u"rowan"_s), 64), 0, Qt::AlignHCenter);
    column->addSpacing(8);
    for (
        QLabel *label :
        {makeHeading(Tr::tr("Drop a table here"), 2.1),
         makeParagraph(
             Tr::tr(
                 "CSV, Excel, JSON, Parquet or SQLite, or cells pasted from a spreadsheet.\nEvery figure is computed on this computer."),
             "muted")}) {
        label->setAlignment(Qt::AlignHCenter);
        column->addWidget(label);
    }
    column->addSpacing(14);
    column->addLayout(buttons);
    column->addSpacing(6);
    column->addWidget(address, 0, Qt::AlignHCenter);
    column->addSpacing(16);
    column->addLayout(m_recent);
    column->addStretch(5);
    makeLayout<QVBoxLayout>(this, {28, 24, 28, 24})->addWidget(m_target);

    connect(open, &QPushButton::clicked, this, &WelcomePage::openRequested);
    connect(sample, &QPushButton::clicked, this, &WelcomePage::sampleRequested);
    connect(address, &QLineEdit::returnPressed, this,
            [this, address] { emit typed(address->text().trimmed()); });
}

void WelcomePage::setHighlighted(bool highlighted)
{
    m_target->setProperty("active", highlighted);
    style()->polish(m_target);
    m_target->update();
}

void WelcomePage::showEvent(QShowEvent *)
{
    showRecentFiles();
    setFocus();
}

void WelcomePage::showRecentFiles()
{
    clearLayout(*m_recent);
    for (const QString &path : preferences::recentFiles().mid(0, 5)) {
        QToolButton *button = makeToolButton(u"table"_s, shortened(QFileInfo(path).fileName(), 60), true);
        button->setToolTip(plainToolTip(path));
        connect(button, &QToolButton::clicked, this, [this, path] { emit fileChosen(path); });
        m_recent->addWidget(button, 0, Qt::AlignHCenter);
    }
}

} // namespace rowan
