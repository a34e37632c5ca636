#pragma once

#include "tables/table.h"

#include <QImage>
#include <QWidget>

namespace rowan {

/// A figure that Python drew. A click enlarges it; its menu copies and saves it.
class FigureImage : public QWidget
{
    Q_OBJECT

public:
    FigureImage(QByteArray png, Tables sources, bool inPage = true);

    void save();

signals:
    void failed(const rowan::Error &error);
    void done(const QString &message);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    void openLarge();

    QByteArray m_png;
    Tables m_sources;
    bool m_inPage;
    QImage m_image;
    QImage m_scaled;
};

} // namespace rowan
