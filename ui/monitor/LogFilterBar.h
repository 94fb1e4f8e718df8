#pragma once

#include "store/Log.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace cw {

class LogFilterBar : public QWidget
{
    Q_OBJECT

public:
    LogFilterBar();

    LogFilter filter() const;
    void setFilter(const LogFilter &filter);

signals:
    void changed();

private:
    QLineEdit *m_text;
    QCheckBox *m_isPattern;
    QComboBox *m_outcome;
    QLineEdit *m_status;
    QLineEdit *m_area;
    /// Has no field; the table of reasons sets it.
    std::optional<Reason> m_reason;
};

} // namespace cw
