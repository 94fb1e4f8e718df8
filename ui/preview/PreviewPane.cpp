#include "preview/PreviewPane.h"

#include "base/Tr.h"
#include "preview/ParametersTab.h"
#include "preview/ProbeAction.h"
#include "preview/SiteTab.h"
#include "preview/UrlNotes.h"
#include "preview/WhyDialog.h"
#include "widgets/Actions.h"
#include "widgets/Layouts.h"
#include "widgets/PlainLabel.h"
#include "widgets/Remarks.h"
#include "widgets/Theme.h"

#include <QTabWidget>

namespace cw {

namespace {

/// Names the field as the form does.
QString describe(const Problem &problem)
{
    const QString label = Tr::tr(problem.option->label).remove('&');
    return problem.line == 0 ? PreviewPane::tr("%1\nSee the field \"%2\".").arg(problem.cause, label)
                             : PreviewPane::tr("%1\nSee the field \"%2\", line %3.")
                                   .arg(problem.cause, label, QString::number(problem.line));
}

} // namespace

PreviewPane::PreviewPane(PlanModel &model, CrawlFeed &feed, const NetworkSetup &setup)
    : m_model(model), m_workspace(feed.workspace()), m_source(new PreviewSource(model, feed, setup, this)),
      m_probe(new ProbeAction(model, feed, this)), m_why(newAction(this, "why", tr("&Why?..."), Qt::CTRL | Qt::Key_I)),
      m_summary(new PlainLabel), m_limits(new PlainLabel), m_effect(new PlainLabel), m_firstWarning(new PlainLabel),
      m_tabs(new QTabWidget), m_site(new SiteTab(model)), m_difference(new UrlNotes(model)),
      m_rules(new GridModel({{tr("URLs"), true}, {tr("Decided by")}, {tr("Option")}}, this, 1)),
      m_parameters(new ParametersTab(model)), m_checks(new Remarks(50))
{
    m_summary->setObjectName("previewSummary");
    m_limits->setObjectName("previewLimits");
    m_effect->setObjectName("previewEffect");
    createTabs();
    PlainLabel *title = newCaption(tr("Preview"));
    title->setFont(scaledFont(font(), 1.2));
    setLayout(columnOf({rowOf({{title, 1}, newButtonFor(m_why), newButtonFor(m_probe)}),
                        m_summary,
                        m_limits,
                        m_effect,
                        m_firstWarning,
                        {m_tabs, 1}}));
    layout()->setContentsMargins({});

    connect(m_why, &QAction::triggered, this, [this] { askWhy({}); });
    for (const UrlNotes *notes : findChildren<UrlNotes *>())
        connect(notes, &UrlNotes::whyRequested, this, &PreviewPane::askWhy);
    connect(m_source, &PreviewSource::updated, this, &PreviewPane::showPreview);
    connect(m_source, &PreviewSource::started, this, [this] {
        m_progressTimer.start(Milliseconds(300));
        if (!m_model.isValid())
            showState();
    });
    connect(&feed, &CrawlFeed::crawlsUpdated, this, [this] {
        if (!m_progressTimer.isActive())
            showState();
    });
    m_progressTimer.callOnTimeout(this, &PreviewPane::showState);
    showPreview();
}

void PreviewPane::createTabs()
{
    m_difference->setNames("difference", tr("Pages lost and gained"));
    m_difference->setEmptyText(tr("The pages that an edit loses or gains appear here."));
    auto *rules = new TableView(m_rules);
    rules->setNames("previewRules", tr("URLs by rule"));
    rules->setColumnWidths({9, 38});
    rules->setEmptyText(tr("No rule keeps a URL out."));
    connect(rules, &TableView::activated, this,
            [this](const QModelIndex &index) { emit fieldRequested(m_rules->cell(index.row(), 2).text, 0); });
    m_checks->setObjectName("previewChecks");

    m_tabs->setObjectName("previewTabs");
    m_tabs->addTab(m_site, tr("Site"));
    m_tabs->addTab(m_difference, tr("Last edit"));
    m_tabs->addTab(rules, tr("Rules"));
    m_tabs->addTab(m_parameters, tr("Parameters"));
    auto *checks = new QWidget;
    checks->setLayout(columnOf({m_checks, LayoutPart::space()}));
    m_tabs->addTab(scrollerOf(checks), {});
}

QList<QAction *> PreviewPane::commands() const
{
    return {m_probe, m_why};
}

void PreviewPane::probeWhenReady()
{
    m_probe->triggerWhenReady();
}

void PreviewPane::showEvent(QShowEvent * /*event*/)
{
    m_source->setActive(true);
    m_probe->setOffered(true);
}

void PreviewPane::hideEvent(QHideEvent * /*event*/)
{
    m_source->setActive(false);
    m_probe->setOffered(false);
    m_why->setEnabled(false);
}

void PreviewPane::showState()
{
    const PreviewSource::Update &latest = m_source->latest();
    const bool hasMap = latest.preview && !latest.preview->prediction->map->pages.empty();
    const bool isWorking = m_model.isValid() && !m_source->isCurrent();
    if (!isWorking)
        m_progressTimer.stop();
    m_why->setEnabled(latest.preview && m_model.isValid() && isVisible());
    m_summary->showText(hasMap ? latest.preview->summary.describe() : latest.error);
    QString limits = m_probe->describe();
    if (isWorking)
        limits = m_source->pagesDone() == 0 ? tr("Reading the map...")
                                            : tr("Working; pages so far: %L1").arg(m_source->pagesDone());
    else if (!m_model.isValid())
        limits = latest.preview ? tr("This shows the profile as it was before the mistake in the form.")
                                : tr("Give a start point to see what the crawl will do.");
    else if (limits.isEmpty() && latest.preview)
        limits = hasMap ? latest.preview->summary.describeLimits()
                        : tr("No crawl of this site is stored yet. A probe loads up to %1 pages to map it, and indexes "
                             "nothing.")
                              .arg(defaultProbePages);
    m_limits->setText(limits);
    m_limits->setTone(m_probe->hasFailed() && !isWorking ? Outcome::Failed : Outcome::Rejected);
}

void PreviewPane::showPreview()
{
    const PreviewSource::Update &latest = m_source->latest();
    const Preview none;
    const Preview &preview = latest.preview ? *latest.preview : none;
    const Difference difference = latest.difference.value_or(Difference());
    std::vector<UrlNote> changed = difference.losses;
    changed.append_range(difference.gains);
    m_effect->showText(changed.empty() ? QString() : difference.describe());
    m_difference->setNotes(changed);
    m_site->setPreview(latest.preview);
    m_parameters->setMap(latest.preview ? preview.prediction->map.get() : nullptr);
    showRules(preview.summary);
    showChecks(preview);
    showState();
}

void PreviewPane::showRules(const Summary &summary)
{
    std::vector<GridModel::Row> rows;
    rows.reserve(summary.rules.size());
    for (const auto &[verdict, urls] : summary.rules)
        rows.push_back({TableModel::Cell::number(urls, verdict.outcome()),
                        {verdict.message()},
                        {verdict.option(), Outcome::Rejected}});
    m_rules->setRows(std::move(rows));
}

void PreviewPane::showChecks(const Preview &preview)
{
    std::vector<Remark> remarks;
    const auto add = [&](const QString &text, Outcome tone, const Option *option, int line) {
        remarks.push_back({text, tone, [this, option, line] { emit fieldRequested(option->name, line); }, tr("Show")});
    };
    const auto addPins = [&](Pin::State state, Outcome tone) {
        for (const Pin &pin : preview.pins) {
            if (pin.state == state)
                add(pin.describe(), tone, pin.option, pin.line);
        }
    };
    addPins(Pin::State::Fails, Outcome::Failed);
    for (const Problem &warning : preview.warnings)
        add(describe(warning), Outcome::Held, warning.option, warning.line);
    m_tabs->setTabText(Checks, remarks.empty() ? tr("Checks") : tr("Checks (%1)").arg(remarks.size()));
    m_firstWarning->showText(remarks.empty() ? QString() : remarks.front().text);
    m_firstWarning->setTone(remarks.empty() ? Outcome::Held : remarks.front().tone);
    addPins(Pin::State::Undecided, Outcome::Rejected);
    addPins(Pin::State::Holds, Outcome::Indexed);
    if (remarks.empty())
        remarks.push_back(
            {tr("No warnings. To test the profile at every edit, right-click a URL and pin it."), Outcome::Rejected});
    m_checks->setRemarks(std::move(remarks));
}

void PreviewPane::askWhy(const QString &url)
{
    if (!m_source->latest().preview)
        return;
    const auto explainer = [prediction = m_source->latest().preview->prediction,
                            workspace = m_workspace](const QString &asked) {
        Result<Explanation> explanation = Error();
        const Status read =
            readOrEmpty(workspace, [&](Database *database) { explanation = explain(*prediction, database, asked); });
        return read ? explanation : read.error();
    };
    auto *dialog = new WhyDialog(this, explainer, url);
    connect(dialog, &WhyDialog::fieldRequested, this, &PreviewPane::fieldRequested);
    dialog->open();
}

} // namespace cw
