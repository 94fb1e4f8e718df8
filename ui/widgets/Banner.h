#pragma once

#include "widgets/PlainLabel.h"

class QHBoxLayout;
class QPushButton;

namespace cw {

/// A tinted strip for a message that needs no answer. Hidden while it has none.
class Banner : public QWidget
{
    Q_OBJECT

public:
    enum class Closing { ByItself, ByUser };

    Banner(Outcome tone, Closing closing, QWidget *parent = nullptr);

    /// Before the button that dismisses it.
    QPushButton *addButton(const char *objectName, const QString &text);

    void setText(const QString &text);
    QString text() const { return m_label->text(); }

signals:
    void dismissed();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    const Outcome m_tone;
    QHBoxLayout *m_layout;
    PlainLabel *m_label = new PlainLabel;
};

} // namespace cw
