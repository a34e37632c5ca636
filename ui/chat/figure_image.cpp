#include "ui/chat/figure_image.h"

#include "platform/files.h"
#include "report/table_export.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QMouseEvent>
#include <QPainter>

namespace rowan {

FigureImage::FigureImage(QByteArray png, Tables sources, bool inPage)
    : m_png(std::move(png)), m_sources(std::move(sources)), m_inPage(inPage),
      m_image(QImage::fromData(m_png, "PNG"))
{
    setObjectName(u"figure"_s);
    setAccessibleName(Tr::tr("Figure"));
    setFocusPolicy(Qt::TabFocus);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    if (inPage) {
        setCursor(Qt::PointingHandCursor);
        addAction(Tr::tr("Open Large"), Qt::Key_Return, this, &FigureImage::openLarge)
            ->setShortcutContext(Qt::WidgetShortcut);
    }
    addAction(Tr::tr("Copy Figure"), this, [this] {
        QApplication::clipboard()->setImage(m_image);
        emit done(Tr::tr("Figure copied"));
    });
    addAction(Tr::tr("Save Figure…"), this, &FigureImage::save);
}

void FigureImage::save()
{
    askWhereToSave(this, accessibleName(), {u"png"_s}, [this](const QString &path) {
        if (const Result<> saved = saveExport(path, m_sources, writeBytes(m_png)))
            emit done(Tr::tr("Saved %1").arg(path));
        else
            emit failed(saved.error());
    });
}

void FigureImage::openLarge()
{
    auto *dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(accessibleName());
    auto *large = new FigureImage(m_png, m_sources, false);
    connect(large, &FigureImage::failed, this, &FigureImage::failed);
    connect(large, &FigureImage::done, this, &FigureImage::done);
    makeLayout<QVBoxLayout>(dialog)->addWidget(large);
    dialog->resize(m_image.size().scaled(window()->size() * 0.88, Qt::KeepAspectRatio));
    dialog->show();
}

void FigureImage::resizeEvent(QResizeEvent *)
{
    if (m_inPage)
        setFixedHeight(m_image.size().scaled(width(), 520, Qt::KeepAspectRatio).height());
    m_scaled = {};
}

void FigureImage::paintEvent(QPaintEvent *)
{
    if (m_scaled.isNull() && !m_image.isNull()) {
        m_scaled = m_image.scaled(size() * devicePixelRatio(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
        m_scaled.setDevicePixelRatio(devicePixelRatio());
    }
    const QSize spare = size() - m_scaled.deviceIndependentSize().toSize();
    QPainter painter(this);
    painter.drawImage(spare.width() / 2, spare.height() / 2, m_scaled);
    paintFocusRing(painter, *this);
}

void FigureImage::mouseReleaseEvent(QMouseEvent *event)
{
    if (m_inPage && event->button() == Qt::LeftButton)
        openLarge();
}

} // namespace rowan
