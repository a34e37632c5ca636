#include "ui/widgets/dialog.h"

#include <QScreen>

namespace rowan {

Dialog::Dialog(const QString &title, const QString &about, QWidget *parent)
    : QDialog(parent), m_body(makeLayout<QVBoxLayout>(nullptr, {0, 4, 0, 4}, 10)), m_buttons(new QHBoxLayout)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    auto *layout = makeLayout<QVBoxLayout>(this, {24, 20, 24, 18}, 8);
    layout->addWidget(makeHeading(title, 1.35));
    layout->addWidget(makeParagraph(about, "muted"));
    layout->addLayout(m_body, 1);
    layout->addLayout(m_buttons);
    m_buttons->addStretch();
}

QPushButton *Dialog::insert(int position, QPushButton *button, const QString &name,
                            const std::function<void()> &action)
{
    button->setObjectName(name);
    button->setAutoDefault(false);
    m_buttons->insertWidget(position, button);
    connect(button, &QPushButton::clicked, this, action);
    return button;
}

QPushButton *Dialog::addSideButton(const QString &text, const QString &name,
                                   const std::function<void()> &action)
{
    return insert(m_sideButtons++, makeButton(text), name, action);
}

QPushButton *Dialog::addCloseButton(const QString &text)
{
    return insert(-1, makeButton(text), u"close"_s, [this] { reject(); });
}

QPushButton *Dialog::addMainButton(const QString &text, const QString &name,
                                   const std::function<void()> &action)
{
    QPushButton *button = insert(-1, makeButton(text, "primary"), name, action);
    button->setDefault(true);
    return button;
}

void Dialog::openAt(QSize size)
{
    resize(size.boundedTo(screen()->availableSize() - QSize(20, 50)));
    open();
}

} // namespace rowan
