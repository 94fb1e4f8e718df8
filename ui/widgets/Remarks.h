#pragma once

#include "policy/Verdict.h"

#include <QWidget>

#include <functional>

namespace cw {

struct Remark {
    QString text;
    /// Failed for a mistake, Held for a warning, Rejected for a plain note.
    Outcome tone = Outcome::Failed;
    /// If set, a button beside the text offers it.
    std::function<void()> fix;
    /// Of that button. If empty, "Use it".
    QString fixLabel;
};

/// What there is to say about a field, shown below it. Hidden while there is nothing.
class Remarks : public QWidget
{
    Q_OBJECT

public:
    explicit Remarks(size_t mostShown = 6);

    void setRemarks(std::vector<Remark> remarks);
    QString text() const;

private:
    const size_t m_mostShown;
    std::vector<Remark> m_remarks;
};

} // namespace cw
