#include "tools/CrawlCheck.h"

#include "base/Tr.h"
#include "profile/Option.h"
#include "profile/UrlList.h"
#include "widgets/GridModel.h"
#include "widgets/LinesEdit.h"
#include "widgets/TableView.h"

#include <QFormLayout>
#include <QPushButton>

namespace cw {

CrawlCheck::CrawlCheck(QWidget *parent, Profile profile, NetworkSetup setup, QString workspaceFolder)
    : Dialog(parent, tr("Crawl check"), QDialogButtonBox::Close, {180, 34}), m_profile(std::move(profile)),
      m_setup(std::move(setup)), m_workspaceFolder(std::move(workspaceFolder)), m_urls(new LinesEdit),
      m_remarks(new Remarks),
      m_results(
          new GridModel({{tr("URL")}, {tr("robots.txt")}, {tr("Wait"), true}, {tr("Answer")}, {tr("Sitemaps")}}, this)),
      m_job([this](const Result<std::vector<Probe>> &probes) { showProbes(probes); })
{
    m_urls->setObjectName("checkedUrls");
    m_urls->setLines(m_profile.startUrls);
    auto *table = new TableView(m_results);
    table->setObjectName("checkResults");
    table->setAccessibleName(tr("Results"));
    table->setColumnWidths({46, 44, 11, 36});
    table->setEmptyText(
        tr("Each URL that robots.txt allows is requested once. Nothing is stored, and no filter is tested."));
    auto *form = new QFormLayout;
    form->addRow(tr("&URLs"), m_urls);
    content->addLayout(form);
    content->addWidget(m_remarks);
    content->addWidget(table, 1);

    QPushButton *button = buttons->addButton(tr("C&heck"), QDialogButtonBox::ActionRole);
    button->setObjectName("checkButton");
    button->setDefault(true);
    connect(button, &QPushButton::clicked, this, &CrawlCheck::check);
    m_urls->setFocus();
}

void CrawlCheck::check()
{
    Result<UrlList> list = parseUrlList(joinLines(m_urls->lines()).toStdString());
    m_faults.clear();
    if (!list) {
        showProbes(list.error());
        return;
    }
    for (const QString &fault : std::as_const(list->faults))
        m_faults.push_back({fault, Outcome::Held});
    m_remarks->setRemarks({{tr("Checking..."), Outcome::Rejected}});
    m_job.start([plan = ProbePlan{m_profile, std::move(list->urls), false, m_workspaceFolder},
                 setup = m_setup](const std::stop_token &stopToken) { return probe(plan, setup, stopToken); });
}

void CrawlCheck::showProbes(const Result<std::vector<Probe>> &probes)
{
    if (probes)
        m_remarks->setRemarks(m_faults);
    else
        m_remarks->setRemarks({{probes.error().message}});
    std::vector<GridModel::Row> rows;
    for (size_t i = 0; probes && i < probes->size(); ++i) {
        const Probe &found = (*probes)[i];
        const Outcome permission = !found.robots                            ? Outcome::Held
                                   : found.verdict.reason == Reason::Robots ? Outcome::Failed
                                                                            : Outcome::Indexed;
        rows.push_back({{toQString(found.url.href())},
                        {found.describeRobots(), permission},
                        {tr("%L1 ms").arg(found.delay.count())},
                        {found.describeAnswer()},
                        {found.sitemaps().join(' ')}});
    }
    m_results->setRows(std::move(rows));
}

} // namespace cw
