#include "ui/chat/card_list.h"

#include <QApplication>
#include <QDialog>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace rowan {

namespace {
constexpr int usualHeight = 440;
constexpr QMargins margins(18, 18, 6, 4);
constexpr int preparedAround = 2;
constexpr int keptAround = 12;
} // namespace

CardList::CardList(std::function<QWidget *(int)> makeCard, QWidget *tail)
    : m_makeCard(std::move(makeCard)), m_tail(tail)
{
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setFocusPolicy(Qt::NoFocus);
    viewport()->setAutoFillBackground(false);
    verticalScrollBar()->setSingleStep(28);
    m_tail->setParent(viewport());
    m_idle.setSingleShot(true);
    m_idle.setInterval(std::chrono::milliseconds(40));
    connect(&m_idle, &QTimer::timeout, this, &CardList::prepareNeighbours);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget *, const QWidget *now) {
        for (const auto &[index, card] : m_cards.asKeyValueRange()) {
            if (now && card->isAncestorOf(now))
                m_touched << index;
        }
    });
}

void CardList::reset(int count)
{
    qDeleteAll(std::exchange(m_cards, {}));
    m_touched.clear();
    m_heights.fill(usualHeight, count);
    m_following = true;
    arrange();
}

void CardList::insert(int index)
{
    renumber(index, 1);
    m_heights.insert(index, usualHeight);
    m_following = index == count() - 1;
    m_first = index;
    m_hidden = 0;
    // A list adds many at once.
    QCoreApplication::postEvent(viewport(), new QEvent(QEvent::LayoutRequest));
}

void CardList::remove(int index)
{
    // Its own menu may be what asked for this.
    if (QWidget *gone = m_cards.take(index)) {
        gone->hide();
        gone->deleteLater();
    }
    m_touched.remove(index);
    renumber(index + 1, -1);
    m_heights.remove(index);
    if (m_first == index)
        m_hidden = 0;
    if (m_first > index)
        --m_first;
    arrange();
}

void CardList::renumber(int first, int places)
{
    const auto moved = [=](int index) { return index < first ? index : index + places; };
    const QMap<int, QWidget *> cards = std::exchange(m_cards, {});
    for (const auto &[index, card] : cards.asKeyValueRange())
        m_cards[moved(index)] = card;
    for (const int index : std::exchange(m_touched, {}))
        m_touched << moved(index);
}

int CardList::measure(int index)
{
    if (index < count() && !m_cards.contains(index)) {
        QWidget *made = m_cards[index] = m_makeCard(index);
        made->setParent(viewport());
        made->setGeometry(margins.left(), -10 * usualHeight,
                          viewport()->width() - margins.left() - margins.right(), usualHeight);
        made->show();
    }
    const QWidget *widget = m_cards.value(index, m_tail);
    const int width = viewport()->width() - margins.left() - margins.right();
    const int height =
        widget->hasHeightForWidth() ? widget->heightForWidth(width) : widget->sizeHint().height();
    return (index < count() ? m_heights[index] : m_tailHeight) =
               widget->isHidden() ? 0 : height + margins.top();
}

void CardList::arrange()
{
    if (m_arranging || !isVisible())
        return;
    const QScopedValueRollback busy(m_arranging, true);
    if (m_following) {
        m_first = std::max(count() - 1, 0);
        m_hidden = 0;
    }
    const auto climb = [this] {
        while (m_hidden < 0 && m_first > 0)
            m_hidden += measure(--m_first);
        m_hidden = std::max(m_hidden, 0);
    };
    climb();
    while (m_first < count() && m_hidden >= measure(m_first))
        m_hidden -= m_heights[m_first++];
    const int room = viewport()->height() - margins.bottom();
    int bottom = -m_hidden;
    for (m_last = m_first; m_last <= count() && bottom < room; ++m_last)
        bottom += measure(m_last);
    m_hidden -= std::max(room - bottom, 0);
    climb();
    place();
    m_idle.start();
}

void CardList::place()
{
    const int width = viewport()->width() - margins.left() - margins.right();
    const int scrolled = std::reduce(m_heights.begin(), m_heights.begin() + m_first) + m_hidden;
    int top = 0;
    for (int index = 0; index <= count(); ++index) {
        const int height = m_heights.value(index, m_tailHeight);
        if (QWidget *widget = index < count() ? m_cards.value(index) : m_tail)
            widget->setGeometry(margins.left(), top - scrolled + margins.top(), width,
                                std::max(height - margins.top(), 0));
        top += height;
    }
    QScrollBar *bar = verticalScrollBar();
    if (bar->isSliderDown())
        return;
    bar->setRange(0, std::max(top + margins.bottom() - viewport()->height(), 0));
    bar->setPageStep(viewport()->height() * 9 / 10);
    bar->setValue(scrolled);
    bar->setEnabled(bar->maximum() > 0);
}

/// One card at a time, so that scrolling seldom has to wait for one.
void CardList::prepareNeighbours()
{
    m_cards.removeIf([this](const std::pair<const int &, QWidget *&> &entry) {
        const auto &[index, card] = entry;
        const bool far = (index < m_first - keptAround || index > m_last + keptAround) &&
                         !m_touched.contains(index) && !card->findChild<QDialog *>();
        if (far)
            delete card;
        return far;
    });
    for (int index = std::max(m_first - preparedAround, 0);
         index < std::min(m_last + preparedAround, count()); ++index) {
        if (!m_cards.contains(index)) {
            measure(index);
            arrange();
            return;
        }
    }
}

void CardList::scrollContentsBy(int, int distance)
{
    if (m_arranging)
        return;
    m_following = false;
    const QScrollBar *bar = verticalScrollBar();
    if (bar->value() == bar->maximum()) {
        m_first = count();
        m_hidden = measure(count());
    } else if (bar->value() == 0 || bar->isSliderDown() || std::abs(distance) > 2 * viewport()->height()) {
        for (m_first = 0, m_hidden = bar->value(); m_first < count() && m_hidden >= m_heights[m_first];)
            m_hidden -= m_heights[m_first++];
    } else {
        m_hidden -= distance;
    }
    arrange();
}

bool CardList::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize ||
        event->type() == QEvent::Show)
        arrange();
    return event->type() == QEvent::LayoutRequest || QAbstractScrollArea::viewportEvent(event);
}

bool CardList::focusNextPrevChild(bool next)
{
    const bool moved = QAbstractScrollArea::focusNextPrevChild(next);
    if (const QWidget *focus = QApplication::focusWidget(); focus && viewport()->isAncestorOf(focus)) {
        const int top = focus->mapTo(viewport(), QPoint()).y() - margins.top();
        const int below = top + focus->height() + 2 * margins.top() - viewport()->height();
        verticalScrollBar()->setValue(verticalScrollBar()->value() + std::min(top, std::max(below, 0)));
    }
    return moved;
}

} // namespace rowan
