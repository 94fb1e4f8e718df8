#include "widgets/PlainLabel.h"

#include "widgets/Theme.h"

#include <QEvent>
#include <QGuiApplication>

namespace cw {

PlainLabel::PlainLabel(const QString &text, QWidget *parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    // A long URL has no place to wrap, and must not widen the window.
    setMinimumWidth(1);
    setText(text);
}

void PlainLabel::setTone(Outcome outcome)
{
    m_tone = outcome;
    applyTone();
}

void PlainLabel::showText(const QString &text)
{
    setText(text);
    setHidden(text.isEmpty());
}

void PlainLabel::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        applyTone();
    QLabel::changeEvent(event);
}

void PlainLabel::applyTone()
{
    if (!m_tone)
        return;
    QPalette toned = palette();
    const QColor colour = colourOf(*m_tone, QGuiApplication::palette());
    if (toned.color(QPalette::WindowText) == colour)
        return;
    toned.setColor(QPalette::WindowText, colour);
    setPalette(toned);
}

PlainLabel *newCaption(const QString &text)
{
    auto *caption = new PlainLabel(text);
    caption->setFont(scaledFont(caption->font(), 1));
    caption->setWordWrap(false);
    return caption;
}

} // namespace cw
