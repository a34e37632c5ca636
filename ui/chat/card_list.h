#pragma once

#include <QAbstractScrollArea>
#include <QMap>
#include <QTimer>

namespace rowan {

/// A scrolling column of cards, of which only those near the view exist. The others have an estimated height.
class CardList : public QAbstractScrollArea
{
    Q_OBJECT

public:
    /// `tail` stands below the last card.
    CardList(std::function<QWidget *(int)> makeCard, QWidget *tail);

    /// Keeps to the last card until the user scrolls.
    void reset(int count);
    /// Brings the new card into view.
    void insert(int index);
    void remove(int index);
    void stopFollowing() { m_following = false; }
    /// Null if it does not exist at present.
    QWidget *card(int index) const { return m_cards.value(index); }
    QList<QWidget *> cards() const { return m_cards.values(); }

protected:
    bool viewportEvent(QEvent *event) override;
    void scrollContentsBy(int, int distance) override;
    bool focusNextPrevChild(bool next) override;

private:
    int count() const { return int(m_heights.size()); }
    /// Makes the card if need be. `count()` stands for the tail.
    int measure(int index);
    /// Moves the cards from `first` on by `places`.
    void renumber(int first, int places);
    void arrange();
    void place();
    void prepareNeighbours();

    std::function<QWidget *(int)> m_makeCard;
    QWidget *m_tail;
    QMap<int, QWidget *> m_cards;
    /// Cards that the user has worked in, which may hold an edit.
    QSet<int> m_touched;
    QList<int> m_heights;
    int m_tailHeight = 0;
    /// The first card in view, and how much of it lies above. Heights that change elsewhere then move
    /// nothing.
    int m_first = 0;
    int m_hidden = 0;
    int m_last = 0;
    bool m_following = false;
    bool m_arranging = false;
    QTimer m_idle;
};

} // namespace rowan
