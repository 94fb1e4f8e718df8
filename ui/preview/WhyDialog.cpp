#include "preview/WhyDialog.h"

#include "widgets/Actions.h"
#include "widgets/GridModel.h"
#include "widgets/Layouts.h"
#include "widgets/PlainLabel.h"
#include "widgets/TableView.h"
#include "widgets/Theme.h"

namespace cw {

namespace {

bool hasField(const Explanation::Step &step)
{
    return step.option && step.option != QLatin1StringView("robots.txt");
}

} // namespace

WhyDialog::WhyDialog(QWidget *parent, Explainer explainer, const QString &url)
    : Dialog(parent, tr("Why?"), QDialogButtonBox::Close, {135, 38}), m_explainer(std::move(explainer)),
      m_url(newFilterField("whyUrl", tr("Paste any URL"))), m_verdict(new PlainLabel), m_normalForm(new PlainLabel),
      m_path(new GridModel({{tr("Reached by these links, from a start point")}}, this)),
      m_checks(new GridModel({{tr("Check")}, {tr("Verdict")}, {tr("Why")}}, this)),
      m_goToField(buttons->addButton(tr("&Go to the field"), QDialogButtonBox::ActionRole)),
      m_job([this](const Result<Explanation> &explanation) { display(explanation); })
{
    m_verdict->setObjectName("whyVerdict");
    m_verdict->setFont(scaledFont(font(), 1.1));
    m_normalForm->setMuted();
    m_normalForm->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_goToField->setObjectName("goToFieldButton");
    auto *path = new TableView(m_path);
    path->setNames("whyPath", tr("Link path"));
    auto *checks = new TableView(m_checks);
    checks->setNames("whyChecks", tr("Checks"));
    checks->setColumnWidths({38, 15});
    content->addLayout(columnOf({m_url, m_verdict, m_normalForm, {checks, 5}, {path, 2}}));
    for (QAbstractButton *button : buttons->buttons())
        static_cast<QPushButton *>(button)->setAutoDefault(false);

    connect(m_url, &QLineEdit::textChanged, this, &WhyDialog::ask);
    connect(m_goToField, &QPushButton::clicked, this, [this] { goToField(m_decidingRow); });
    connect(checks, &TableView::activated, this, [this](const QModelIndex &index) { goToField(index.row()); });
    m_url->setText(url);
    m_url->setFocus();
    if (url.isEmpty())
        ask();
}

void WhyDialog::ask()
{
    m_job.cancel();
    if (m_url->text().trimmed().isEmpty())
        display(Error());
    else
        m_job.start([explainer = m_explainer, url = m_url->text()](const std::stop_token &) { return explainer(url); });
}

void WhyDialog::display(const Result<Explanation> &explanation)
{
    const Explanation shown = explanation ? *explanation : Explanation();
    const Outcome outcome = shown.row.verdict.outcome();
    m_verdict->setText(!explanation                              ? explanation.error().message
                       : shown.isUnknown || shown.path.isEmpty() ? shown.message
                                                                 : tr("%1. %2").arg(labelOf(outcome), shown.message));
    m_verdict->setTone(!explanation ? Outcome::Failed : outcome == Outcome::Rejected ? Outcome::Held : outcome);
    m_normalForm->setText(explanation ? tr("Normal form: %1").arg(shown.row.url) : QString());

    std::vector<GridModel::Row> path;
    for (const QString &url : shown.path)
        path.push_back({{url}});
    m_path->setRows(std::move(path));

    constexpr Outcome tones[] = {Outcome::Indexed, Outcome::Held, Outcome::Rejected, Outcome::Rejected};
    m_steps = shown.steps;
    std::vector<GridModel::Row> checks;
    checks.reserve(m_steps.size());
    for (const Explanation::Step &step : m_steps)
        checks.push_back(
            {{step.check},
             {labelOf(step.state), tones[size_t(step.state)]},
             {step.line > 0 ? tr("Line %1: %2").arg(QString::number(step.line), step.message) : step.message}});
    m_checks->setRows(std::move(checks));
    m_decidingRow =
        int(std::ranges::find(m_steps, Explanation::Step::State::Decided, &Explanation::Step::state) - m_steps.begin());
    m_goToField->setEnabled(m_decidingRow < std::ssize(m_steps) && hasField(m_steps[size_t(m_decidingRow)]));
}

void WhyDialog::goToField(int row)
{
    if (const Explanation::Step &step = m_steps.at(size_t(row)); hasField(step)) {
        accept();
        emit fieldRequested(step.option, step.line);
    }
}

} // namespace cw
