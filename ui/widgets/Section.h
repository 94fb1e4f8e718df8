#pragma once

#include <QWidget>

class QToolButton;

namespace cw {

/// A heading that shows or hides the widget below it.
class Section : public QWidget
{
public:
    Section(const QString &title, QWidget *body, QWidget *parent = nullptr);

    void setTitle(const QString &title);
    void setOpen(bool open);

private:
    QToolButton *m_heading;
    QWidget *m_body;
};

} // namespace cw
