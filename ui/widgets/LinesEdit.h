#pragma once

#include "profile/Profile.h"

#include <QPlainTextEdit>

namespace cw {

/// A text box for one entry per line, which grows with its lines up to a few.
/// Of a very long list it shows only the beginning, read-only, because laying it all out would freeze the window.
class LinesEdit : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit LinesEdit(QWidget *parent = nullptr);

    const Lines &lines() const { return m_lines; }
    /// Does not emit edited().
    void setLines(const Lines &lines);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void edited();

protected:
    void insertFromMimeData(const QMimeData *source) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    Lines m_lines;
    bool m_isSetting = false;
};

} // namespace cw
