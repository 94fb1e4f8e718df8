#include "widgets/Banner.h"

#include "widgets/Theme.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace cw {

Banner::Banner(Outcome tone, Closing closing, QWidget *parent)
    : QWidget(parent), m_tone(tone), m_layout(new QHBoxLayout(this))
{
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_layout->addWidget(m_label, 1);
    if (closing == Closing::ByUser) {
        connect(addButton("dismiss", tr("Dismiss")), &QPushButton::clicked, this, [this] {
            setText({});
            emit dismissed();
        });
    }
    hide();
}

QPushButton *Banner::addButton(const char *objectName, const QString &text)
{
    auto *button = new QPushButton(text);
    button->setObjectName(objectName);
    m_layout->insertWidget(1, button, 0, Qt::AlignTop);
    return button;
}

void Banner::setText(const QString &text)
{
    m_label->setText(text);
    setHidden(text.isEmpty());
}

void Banner::paintEvent(QPaintEvent * /*event*/)
{
    const QColor colour = colourOf(m_tone, palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colour);
    painter.setBrush(blend(palette().base().color(), colour, 0.12F));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
}

} // namespace cw
