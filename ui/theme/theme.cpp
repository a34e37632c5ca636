#include "ui/theme/theme.h"

#include "base/settings.h"
#include "base/text.h"

#include <QApplication>
#include <QFontDatabase>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QStyleHints>
#include <QSvgRenderer>

namespace rowan::theme {

namespace {
const Colors *&current()
{
    static const Colors *colors = &light();
    return colors;
}

class TintedIcon : public QIconEngine
{
public:
    TintedIcon(QString name, QColor Colors::*color) : m_name(std::move(name)), m_color(color) {}

    QIconEngine *clone() const override { return new TintedIcon(m_name, m_color); }
    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        return scaledPixmap(size, mode, state, 1);
    }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect,
                            scaledPixmap(rect.size(), mode, state, painter->device()->devicePixelRatio()));
    }

    QPixmap scaledPixmap(const QSize &size, QIcon::Mode mode, QIcon::State, qreal scale) override
    {
        const QString color =
            (m_color ? (mode == QIcon::Disabled ? colors().border : colors().*m_color) : QColor(Qt::white))
                .name();
        const QString key = u"%1%2:%3@%4"_s.arg(m_name, color).arg(size.width()).arg(scale);
        QPixmap pixmap;
        if (QPixmapCache::find(key, &pixmap))
            return pixmap;
        pixmap = QPixmap(size * scale);
        pixmap.fill(Qt::transparent);
        if (QPainter painter(&pixmap); painter.isActive())
            QSvgRenderer(
                resourceText(u"icons/%1.svg"_s.arg(m_name)).replace(u"currentColor"_s, color).toUtf8())
                .render(&painter);
        pixmap.setDevicePixelRatio(scale);
        QPixmapCache::insert(key, pixmap);
        return pixmap;
    }

private:
    QString m_name;
    QColor Colors::*m_color;
};

QPalette paletteOf(const Colors &colors)
{
    QPalette palette(colors.text, colors.surface, colors.surface, colors.border, colors.border, colors.text,
                     Qt::white, colors.surface, colors.window);
    palette.setColor(QPalette::AlternateBase, colors.raised);
    palette.setColor(QPalette::PlaceholderText, colors.muted);
    palette.setColor(QPalette::Highlight, colors.accent);
    palette.setColor(QPalette::Accent, colors.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, colors.accentText);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, colors.muted);
    return palette;
}

void apply()
{
    const bool systemDark = QGuiApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark;
    current() = mode() == Mode::Dark || (mode() == Mode::System && systemDark) ? &dark() : &light();
    const Colors &now = colors();
    const std::initializer_list<std::pair<QString, QColor>> tokens{{u"window"_s, now.window},
                                                                   {u"surface"_s, now.surface},
                                                                   {u"raised"_s, now.raised},
                                                                   {u"border"_s, now.border},
                                                                   {u"fieldBorder"_s, now.fieldBorder},
                                                                   {u"grid"_s, now.grid},
                                                                   {u"text"_s, now.text},
                                                                   {u"muted"_s, now.muted},
                                                                   {u"accentText"_s, now.accentText},
                                                                   {u"accentSoft"_s, now.accentSoft},
                                                                   {u"accent"_s, now.accent},
                                                                   {u"warningSoft"_s, now.warningSoft},
                                                                   {u"warning"_s, now.warning},
                                                                   {u"dangerSoft"_s, now.dangerSoft}};
    QString sheet = resourceText(u"theme.qss"_s);
    for (const auto &[name, color] : tokens)
        sheet.replace(u'@' + name, color.name());
    QApplication::setPalette(paletteOf(now));
    qApp->setStyleSheet(sheet);
}
} // namespace

const Colors &light()
{
    static const Colors colors{
        false,    0xF6F7F9, 0xFFFFFF,
        0xF1F3F6, 0xDDE1E7, 0x878F9C,
        0xECEEF2, 0x161B26, 0x5D6675,
        0x2563EB, 0x1D56D4, 0xE8EFFE,
        0x14793F, 0x96560A, 0xFDF5E4,
        0xC02B2B, 0xFDEEEE, {0x2563EB, 0xE69F00, 0x009E73, 0xCC79A7, 0x56B4E9, 0xD55E00, 0x3B2A7A, 0x8A919E}};
    return colors;
}

const Colors &dark()
{
    static const Colors colors{
        true,     0x111419, 0x191D24,
        0x232831, 0x323945, 0x687181,
        0x262B34, 0xE7EAF0, 0x9BA4B3,
        0x2563EB, 0x86ADFF, 0x1D2B4A,
        0x5BCB8A, 0xEDB657, 0x2E2718,
        0xF58585, 0x351D20, {0x5B8DF5, 0xE69F00, 0x1FB58A, 0xD98BB6, 0xA5DBF7, 0xE5702A, 0xF0E442, 0x8A919E}};
    return colors;
}

const Colors &colors()
{
    return *current();
}

Mode mode()
{
    const QString saved = setting(u"window/theme"_s).toString();
    return saved == u"light" ? Mode::Light : (saved == u"dark" ? Mode::Dark : Mode::System);
}

Result<> setMode(Mode mode)
{
    const Result<> saved =
        saveSettings({{u"window/theme"_s, std::array{u"system"_s, u"light"_s, u"dark"_s}.at(size_t(mode))}});
    apply();
    return saved;
}

void install()
{
    QApplication::setStyle(u"Fusion"_s);
    QFont base = QApplication::font();
    base.setPointSizeF(std::max(base.pointSizeF(), 10.0));
    QApplication::setFont(base);
    QApplication::setWindowIcon(icon(u"rowan"_s));
    QObject::connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, qApp, apply);
    apply();
}

QIcon icon(const QString &name, QColor Colors::*color)
{
    return QIcon(new TintedIcon(name, color));
}

QFont codeFont()
{
    QFont code = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    code.setPointSizeF(QApplication::font().pointSizeF() * 0.95);
    return code;
}

QFont font(double scale, QFont::Weight weight)
{
    QFont scaled = QApplication::font();
    scaled.setPointSizeF(scaled.pointSizeF() * scale);
    scaled.setWeight(weight);
    return scaled;
}

} // namespace rowan::theme
