#include "widgets/Section.h"

#include "widgets/Theme.h"

#include <QToolButton>
#include <QVBoxLayout>

namespace cw {

Section::Section(const QString &title, QWidget *body, QWidget *parent)
    : QWidget(parent), m_heading(new QToolButton), m_body(body)
{
    m_heading->setText(title);
    m_heading->setFont(scaledFont(font(), 1));
    m_heading->setAutoRaise(true);
    m_heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(m_heading, &QToolButton::clicked, this, [this] { setOpen(m_body->isHidden()); });

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_heading);
    layout->addWidget(body);
    setOpen(false);
}

void Section::setTitle(const QString &title)
{
    m_heading->setText(title);
}

void Section::setOpen(bool open)
{
    m_heading->setArrowType(open ? Qt::DownArrow : Qt::RightArrow);
    m_body->setVisible(open);
}

} // namespace cw
