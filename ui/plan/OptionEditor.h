#pragma once

#include "plan/OptionInput.h"
#include "plan/PlanModel.h"
#include "widgets/Remarks.h"

class QHBoxLayout;
class QLabel;
class QToolButton;

namespace cw {

/// One option's row in the form: its label, its input with a way back to the default, and remarks below.
/// It lays itself out, because QFormLayout in Qt 6.4 crashes on hidden rows beside text that wraps.
class OptionEditor : public QWidget
{
    Q_OBJECT

public:
    OptionEditor(const Option &option, PlanModel &model, QWidget *parent = nullptr);

    const Option &option() const { return m_option; }
    QWidget *input() const { return m_input.widget; }

    /// A button beside the input. With `isOffered`, it shows only for some profiles.
    void addTool(const QString &text, std::function<void()> action, bool (*isOffered)(const Profile &) = nullptr);

    void load();
    /// Shows whether the option applies, whether it is changed, and the remarks on it. Returns whether any is a
    /// mistake.
    bool showState();

signals:
    /// The user has pointed at or moved into the row.
    void visited();

private:
    std::vector<Remark> remarks() const;
    bool eventFilter(QObject *watched, QEvent *event) override;

    const Option &m_option;
    PlanModel &m_model;
    bool m_isLoading = false;
    OptionInput m_input;
    QLabel *m_label;
    QHBoxLayout *m_line;
    QToolButton *m_reset;
    Remarks *m_remarks;
    std::vector<std::pair<QWidget *, bool (*)(const Profile &)>> m_tools;
};

} // namespace cw
