#pragma once

#include "policy/Verdict.h"

#include <QLabel>

#include <optional>

namespace cw {

/// A label that never reads its text as HTML, wraps it, and can take a colour that follows the palette.
class PlainLabel : public QLabel
{
public:
    explicit PlainLabel(const QString &text = {}, QWidget *parent = nullptr);

    void setTone(Outcome outcome);
    void setMuted() { setTone(Outcome::Rejected); }
    /// Hides the label while the text is empty.
    void showText(const QString &text);

protected:
    void changeEvent(QEvent *event) override;

private:
    void applyTone();

    std::optional<Outcome> m_tone;
};

/// A label in bold, for the table or chart below it.
PlainLabel *newCaption(const QString &text = {});

} // namespace cw
