#include "tests/support/basics/test_main.h"
#include "tests/support/window/driver.h"
#include "ui/table/table_grid.h"
#include "ui/theme/theme.h"

#include <QAccessible>
#include <QDialog>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QTabBar>

namespace {
const QByteArray sales =
    "Région,unit price,units,orderDate,销售额\nNorth,1.5,3,2024-01-05,1\nSouth,2.5,12,2024-02-05,2\n";

double contrast(const QColor &one, const QColor &other)
{
    const auto luminance = [](const QColor &color) {
        const auto linear = [](double value) {
            return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) +
               0.0722 * linear(color.blueF()) + 0.05;
    };
    return std::max(luminance(one) / luminance(other), luminance(other) / luminance(one));
}

/// The controls that the keyboard reaches and that have no name to be read out.
QStringList unnamedIn(const QWidget &window)
{
    QStringList unnamed;
    for (QWidget *widget : window.findChildren<QWidget *>()) {
        if (widget->isVisible() && widget->isEnabled() && widget->focusPolicy() & Qt::TabFocus &&
            !widget->focusProxy() &&
            QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty() &&
            !widget->inherits("QComboBox") && !widget->inherits("QTabBar"))
            unnamed << QString::fromLatin1(widget->metaObject()->className()) + u' ' + widget->objectName();
    }
    return unnamed;
}
} // namespace

class KeyboardTest : public QObject
{
    Q_OBJECT

    std::optional<Driver> m_ui;

    QPlainTextEdit &box() { return m_ui->find<QPlainTextEdit>(u"question"_s); }
    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(QApplication::focusWindow(), key, modifiers);
    }
    /// As an input method would, so that any script can be typed.
    void type(const QString &text)
    {
        QInputMethodEvent event;
        event.setCommitString(text);
        QApplication::sendEvent(&box(), &event);
    }
    void answer()
    {
        m_ui->send(u"SELECT units::VARCHAR AS label, sum(units) AS total FROM sales GROUP BY 1"_s);
        QVERIFY(!m_ui->finished().error);
        m_ui->find(u"chart"_s);
    }

private slots:
    void init()
    {
        m_ui.emplace();
        m_ui->drop(writeFile(u"sales.csv"_s, sales));
        QTRY_VERIFY(box().hasFocus());
    }
    void cleanup() { m_ui.reset(); }

    void completesNames_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("completed");
        QTest::newRow("case and accents") << u"Sum by reg"_s << u"Sum by Région"_s;
        QTest::newRow("several words") << u"Mean unit p"_s << u"Mean unit price"_s;
        QTest::newRow("an inner word") << u"Latest dat"_s << u"Latest orderDate"_s;
        QTest::newRow("a table") << u"SELECT * FROM sa"_s << u"SELECT * FROM sales"_s;
        QTest::newRow("SQL gets quotes") << u"select avg(pri"_s << u"select avg(\"unit price\""_s;
        QTest::newRow("an open quote") << u"SELECT \"uni"_s << u"SELECT \"unit price\""_s;
        QTest::newRow("Chinese") << u"总的销"_s << u"总的销售额"_s;
    }
    void completesNames()
    {
        QFETCH(QString, typed);
        QFETCH(QString, completed);
        type(typed);
        press(Qt::Key_Tab);
        QCOMPARE(box().toPlainText(), completed);
        QVERIFY(box().hasFocus() && !m_ui->visible(u"completions"_s));
    }

    void completionStaysOutOfTheWay()
    {
        QTest::keyClicks(&box(), u"SELECT 1 AS uni"_s);
        QCOMPARE(m_ui->find<QListWidget>(u"completions"_s).count(), 2);
        press(Qt::Key_Escape);
        QVERIFY(!m_ui->visible(u"completions"_s));
        QTest::keyClicks(&box(), u"t"_s);
        press(Qt::Key_Return);
        QCOMPARE(m_ui->finished().question, u"SELECT 1 AS unit");

        QTest::keyClicks(&box(), u"uni"_s);
        press(Qt::Key_Down);
        press(Qt::Key_Return);
        QCOMPARE(box().toPlainText(), u"units");
    }

    void recallsQuestionsOfAnEarlierChat()
    {
        answer();
        press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(m_ui->window.chat().answers().isEmpty());
        press(Qt::Key_Up);
        QVERIFY_CONTAINS(box().toPlainText(), u"AS total");
    }

    void tabGoesAsTheWindowIsRead()
    {
        answer();
        press(Qt::Key_T, Qt::ControlModifier);
        QStringList stops;
        while (stops.size() < 40 && !box().hasFocus()) {
            stops << QApplication::focusWidget()->objectName();
            press(Qt::Key_Tab);
        }
        const QStringList expected =
            u"grid answerText partTabs slidersChart chart checks copy export more"_s.split(u' ');
        stops.removeIf([&](const QString &name) { return !expected.contains(name); });
        stops.removeDuplicates();
        QCOMPARE(stops, expected);
    }

    void theKeyboardReturnsToTheBoxWhenItsButtonGoes()
    {
        m_ui->find(u"starter"_s).setFocus();
        press(Qt::Key_Space);
        QVERIFY(!m_ui->finished().parts.isEmpty());
        QVERIFY(box().hasFocus());
    }

    void theCursorKeepsItsColumnThroughASort()
    {
        auto &grid = m_ui->find<TableGrid>();
        press(Qt::Key_T, Qt::ControlModifier);
        press(Qt::Key_Right);
        const QSignalSpy sorted(&grid.rows(), &QAbstractItemModel::modelReset);
        grid.sortBy(1, true);
        QTRY_VERIFY(!sorted.isEmpty());
        QCOMPARE(grid.currentIndex().column(), 1);
    }

    void goesRoundTheTables()
    {
        m_ui->drop(writeFile(u"other.csv"_s, "a,b\n1,2\n"));
        const auto &tabs = m_ui->find<QTabBar>(u"tables"_s);
        QTRY_COMPARE(tabs.currentIndex(), 1);
        press(Qt::Key_Tab, Qt::ControlModifier);
        QCOMPARE(tabs.currentIndex(), 0);
    }

    void everyControlHasAName()
    {
        answer();
        press(Qt::Key_P, Qt::ControlModifier);
        for (const QString &tab : {u"Chart"_s, u"Table"_s, u"Code"_s}) {
            m_ui->openTab(tab);
            QCOMPARE(unnamedIn(m_ui->window), QStringList());
        }
        for (const QString &name : u"connect usage connectTrino shortcuts"_s.split(u' ')) {
            m_ui->window.findChild<QAction *>(name)->trigger();
            auto &dialog = m_ui->find<QDialog>();
            QCOMPARE(unnamedIn(dialog), QStringList());
            dialog.reject();
        }
        m_ui->click(u"receipt"_s);
        QCOMPARE(unnamedIn(m_ui->find<QDialog>()), QStringList());
    }

    /// WCAG 2.2, level AA.
    void coloursHaveEnoughContrast()
    {
        for (const theme::Colors &c : {theme::light(), theme::dark()}) {
            for (const QColor &text : {c.text, c.muted, c.accentText, c.good, c.warning, c.danger}) {
                for (const QColor &ground :
                     {c.window, c.surface, c.raised, c.accentSoft, c.warningSoft, c.dangerSoft})
                    QVERIFY2(contrast(text, ground) >= 4.5,
                             qPrintable(text.name() + u" on "_s + ground.name()));
            }
            QCOMPARE_GE(contrast(Qt::white, c.accent), 4.5);
            for (const QColor &outline : {c.fieldBorder, c.accent})
                QCOMPARE_GE(std::min(contrast(outline, c.surface), contrast(outline, c.window)), 3);
        }
    }
};

ROWAN_TEST_MAIN(KeyboardTest)
#include "keyboard_test.moc"
