#include "ui/chat/name_completer.h"

#include "ui/table/sparkline.h"
#include "ui/theme/theme.h"

#include <QKeyEvent>
#include <QPlainTextEdit>

namespace rowan {

NameCompleter::NameCompleter(QPlainTextEdit &edit, QWidget *pane) : QListWidget(pane), m_edit(edit)
{
    setObjectName(u"completions"_s);
    setAccessibleName(Tr::tr("Matching names. Tab takes one."));
    setToolTip(accessibleName());
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setIconSize({14, 14});
    setTextElideMode(Qt::ElideMiddle);
    hide();
    edit.installEventFilter(this);
    connect(&edit, &QPlainTextEdit::textChanged, this,
            [this] { std::exchange(m_typing, false) ? offer() : hide(); });
    connect(this, &QListWidget::clicked, this, [this](const QModelIndex &index) { accept(index.row()); });
}

void NameCompleter::setTables(const Tables &tables)
{
    m_tables = tables;
    m_index.reset();
}

void NameCompleter::offer()
{
    if (!m_index)
        m_index.emplace(m_tables);
    const qsizetype position = m_edit.textCursor().position();
    const QString text = m_edit.toPlainText();
    const bool inWord = position < text.size() && text[position].isLetterOrNumber();
    m_offered = inWord ? QList<NameIndex::Completion>() : m_index->complete(text.left(position));
    m_picked = false;
    clear();
    for (const NameIndex::Completion &offered : std::as_const(m_offered))
        new QListWidgetItem(theme::icon(offered.type ? typeIconName(*offered.type) : u"table"_s),
                            offered.name.simplified(), this);
    setVisible(count() > 0);
    if (count() == 0)
        return;
    setCurrentRow(0);
    const QRect box(m_edit.mapTo(parentWidget(), QPoint()), m_edit.size());
    resize(std::min(sizeHintForColumn(0) + 40, box.width()), count() * sizeHintForRow(0) + 2 * frameWidth());
    move(box.left() + std::clamp(m_edit.cursorRect().left() - 50, 0, box.width() - width()),
         box.top() - height() - 14);
    raise();
}

void NameCompleter::accept(int row)
{
    QTextCursor cursor = m_edit.textCursor();
    cursor.setPosition(cursor.position() - int(m_offered[row].replaced), QTextCursor::KeepAnchor);
    cursor.insertText(m_offered[row].text);
    m_edit.setTextCursor(cursor);
}

bool NameCompleter::takeKey(const QKeyEvent &key)
{
    const bool enter = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    if (key.key() == Qt::Key_Tab || (enter && m_picked)) {
        accept(currentRow());
    } else if (key.key() == Qt::Key_Up || key.key() == Qt::Key_Down) {
        m_picked = true;
        setCurrentRow((currentRow() + count() + (key.key() == Qt::Key_Up ? -1 : 1)) % count());
    } else {
        hide();
        return key.key() == Qt::Key_Escape;
    }
    return true;
}

bool NameCompleter::eventFilter(QObject *watched, QEvent *event)
{
    if (watched != &m_edit)
        return QListWidget::eventFilter(watched, event);
    if (event->type() == QEvent::FocusOut)
        hide();
    if (event->type() == QEvent::InputMethod)
        m_typing = true;
    // Esc is otherwise the shortcut that stops a question.
    if (event->type() == QEvent::ShortcutOverride && isVisible() &&
        static_cast<QKeyEvent *>(event)->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto &key = *static_cast<QKeyEvent *>(event);
    m_typing = key.key() == Qt::Key_Backspace || (!key.text().isEmpty() && key.text()[0].isPrint());
    return isVisible() && !m_typing && takeKey(key);
}

} // namespace rowan
