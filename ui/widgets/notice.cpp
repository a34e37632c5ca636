#include "ui/widgets/notice.h"

namespace rowan {

Notice::Notice(Tone tone, const QString &text) : m_text(makeParagraph(text)), m_top(new QHBoxLayout)
{
    const auto index = size_t(tone);
    setProperty("role", std::array{u"info"_s, u"warning"_s, u"error"_s}.at(index));
    const std::array colors{&theme::Colors::accentText, &theme::Colors::warning, &theme::Colors::danger};
    m_top->addWidget(
        makeIconLabel(theme::icon(tone == Tone::Info ? u"info"_s : u"warning"_s, colors.at(index))), 0,
        Qt::AlignTop);
    m_top->addWidget(m_text, 1);
    makeLayout<QVBoxLayout>(this, {11, 8, 11, 8})->addLayout(m_top);
}

QPushButton *Notice::addButton(const QString &text, const std::function<void()> &action)
{
    if (!m_buttons) {
        m_buttons = makeLayout<QHBoxLayout>(nullptr, {24, 0, 0, 2});
        m_buttons->addStretch();
        static_cast<QVBoxLayout *>(layout())->addLayout(m_buttons);
    }
    QPushButton *button = makeButton(text);
    connect(button, &QPushButton::clicked, this, action);
    m_buttons->insertWidget(m_buttons->count() - 1, button);
    return button;
}

void Notice::makeDismissable()
{
    QToolButton *button = makeToolButton(u"close"_s, Tr::tr("Dismiss"));
    button->setObjectName(u"dismiss"_s);
    connect(button, &QToolButton::clicked, this, &Notice::dismiss);
    m_top->addWidget(button, 0, Qt::AlignTop);
}

void Notice::dismiss()
{
    hide();
    deleteLater();
}

} // namespace rowan
