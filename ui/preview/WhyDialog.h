#pragma once

#include "planning/Explanation.h"
#include "widgets/Background.h"
#include "widgets/Dialog.h"

class QLineEdit;

namespace cw {

class GridModel;
class PlainLabel;

/// Says why a URL is in or out: its normal form, the links that reach it, and each check in order.
class WhyDialog : public Dialog
{
    Q_OBJECT

public:
    /// Runs off the window's thread.
    using Explainer = std::function<Result<Explanation>(const QString &url)>;

    WhyDialog(QWidget *parent, Explainer explainer, const QString &url);

signals:
    /// The dialog closes.
    void fieldRequested(const QString &option, int line);

private:
    void ask();
    void display(const Result<Explanation> &explanation);
    void goToField(int row);

    const Explainer m_explainer;
    QLineEdit *m_url;
    PlainLabel *m_verdict;
    PlainLabel *m_normalForm;
    GridModel *m_path;
    GridModel *m_checks;
    QPushButton *m_goToField;
    std::vector<Explanation::Step> m_steps;
    int m_decidingRow = 0;
    Background<Result<Explanation>> m_job;
};

} // namespace cw
