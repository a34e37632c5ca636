#include "ui/chat/composer.h"

#include "ui/widgets/widgets.h"

#include <QAbstractTextDocumentLayout>
#include <QCheckBox>
#include <QKeyEvent>
#include <QPlainTextEdit>

namespace rowan {

Composer::Composer()
    : m_edit(new QPlainTextEdit), m_button(makeButton({}, "primary")), m_subset(new QCheckBox)
{
    setProperty("role", u"card"_s);
    setFocusProxy(m_edit);
    m_edit->setObjectName(u"question"_s);
    m_edit->setAccessibleName(Tr::tr("Question"));
    m_edit->setFont(theme::font(1.05));
    m_edit->setTabChangesFocus(true);
    // Files dropped here are for the window to open.
    m_edit->setAcceptDrops(false);
    m_edit->installEventFilter(this);
    m_button->setObjectName(u"send"_s);
    m_button->setFixedSize(32, 32);
    m_subset->setObjectName(u"subset"_s);
    m_subset->hide();

    auto *row = new QHBoxLayout;
    row->addWidget(m_edit, 1, Qt::AlignVCenter);
    row->addWidget(m_button, 0, Qt::AlignBottom);
    auto *layout = makeLayout<QVBoxLayout>(this, {12, 9, 9, 9}, 4);
    layout->addWidget(m_subset);
    layout->addLayout(row);

    const auto fitHeight = [this](QSizeF lines) {
        m_edit->setFixedHeight(std::clamp(int(lines.height()), 1, 8) * m_edit->fontMetrics().lineSpacing() +
                               12);
    };
    connect(m_edit->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            fitHeight);
    connect(m_edit, &QPlainTextEdit::textChanged, this, &Composer::updateButton);
    connect(m_edit, &QPlainTextEdit::textChanged, this, [this] { emit edited(m_edit->toPlainText()); });
    connect(m_button, &QPushButton::clicked, this, [this] {
        if (m_busy)
            emit stopRequested();
        else
            emit submitted();
    });
    fitHeight({});
    setBusy(false);
}

QString Composer::text() const
{
    return m_edit->toPlainText().trimmed();
}

void Composer::setText(const QString &text)
{
    m_edit->setPlainText(text);
    m_edit->moveCursor(QTextCursor::End);
}

void Composer::remember(const QString &question)
{

    m_history.removeOne(question);
    m_history << question;
    if (m_history.size() > mostRemembered)
        m_history.removeFirst();
    m_recalled = m_history.size();
}

void Composer::rememberOlder(const QStringList &newestFirst)
{
    for (const QString &question : newestFirst) {
        if (m_history.size() < mostRemembered && !question.isEmpty() && !m_history.contains(question)) {
            m_history.prepend(question);
            ++m_recalled;
        }
    }
}

void Composer::setPlaceholder(const QString &text)
{
    m_edit->setPlaceholderText(text);
    m_edit->viewport()->update();
}

void Composer::setBusy(bool busy)
{
    m_busy = busy;
    m_button->setIcon(theme::icon(busy ? u"stop"_s : u"up"_s, nullptr));
    m_button->setAccessibleName(busy ? Tr::tr("Stop") : Tr::tr("Send"));
    m_button->setToolTip(busy ? Tr::tr("Stop (Esc)") : Tr::tr("Send (Enter)"));
    updateButton();
}

void Composer::updateButton()
{
    m_button->setEnabled(m_busy || !text().isEmpty());
}

void Composer::offerSubset(const QString &label)
{
    m_subset->setText(withoutMnemonics(label));
    m_subset->setVisible(!label.isEmpty());
    m_subset->setChecked(m_subset->isChecked() && !label.isEmpty());
}

bool Composer::wantsSubset() const
{
    return m_subset->isChecked();
}

/// Only while the box is empty or holds a recalled question, so that nothing typed is lost.
bool Composer::recall(int step)
{
    if (!text().isEmpty() && text() != m_history.value(m_recalled))
        return false;
    m_recalled =
        std::clamp<qsizetype>((text().isEmpty() ? m_history.size() : m_recalled) + step, 0, m_history.size());
    setText(m_history.value(m_recalled));
    return true;
}

bool Composer::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto *key = static_cast<QKeyEvent *>(event);
    if ((key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter) &&
        !(key->modifiers() & Qt::ShiftModifier)) {
        if (!m_busy && !text().isEmpty())
            emit submitted();
        return true;
    }
    if (key->key() == Qt::Key_PageUp || key->key() == Qt::Key_PageDown) {
        emit pageRequested(key->key() == Qt::Key_PageUp);
        return true;
    }
    return (key->key() == Qt::Key_Up || key->key() == Qt::Key_Down) && key->modifiers() == Qt::NoModifier &&
           recall(key->key() == Qt::Key_Up ? -1 : 1);
}

} // namespace rowan
