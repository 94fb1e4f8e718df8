#include "tools/SitePreviews.h"

#include "base/Tr.h"
#include "policy/Departure.h"
#include "policy/Policy.h"
#include "profile/Entries.h"
#include "profile/Validation.h"
#include "widgets/Dialog.h"
#include "widgets/Question.h"

#include <QInputDialog>
#include <QProgressDialog>

namespace cw {

namespace {
constexpr size_t mostListPages = 20;
}

SitePreviews::SitePreviews(QWidget *parent, NetworkSetup setup, QString workspaceFolder)
    : QObject(parent), m_window(parent), m_setup(std::move(setup)), m_workspaceFolder(std::move(workspaceFolder)),
      m_job([this](const Result<std::vector<Probe>> &probes) {
          delete std::exchange(m_progress, nullptr);
          if (probes)
              m_show(*probes);
          else
              tell(m_window, probes.error().message);
      })
{
}

void SitePreviews::load(const Profile &profile, size_t mostPages, bool followsRedirects,
                        std::function<void(const std::vector<Probe> &)> show)
{
    ProbePlan plan{profile, startUrlsOf(profile), followsRedirects, m_workspaceFolder};
    if (const Result<Url> sitemap = sitemapUrlOf(profile); plan.urls.empty() && sitemap)
        plan.urls.push_back(*sitemap);
    if (plan.urls.empty()) {
        tell(m_window, tr("Give a start URL first."));
        return;
    }
    plan.urls.resize(std::min(plan.urls.size(), mostPages));
    m_show = std::move(show);
    delete m_progress;
    m_progress = new QProgressDialog(tr("Asking the site..."), tr("Cancel"), 0, 0, m_window);
    connect(m_progress, &QProgressDialog::canceled, this, [this] { m_job.cancel(); });
    m_progress->setWindowModality(Qt::WindowModal);
    m_progress->show();
    m_job.start([plan, setup = m_setup](const std::stop_token &stopToken) { return probe(plan, setup, stopToken); });
}

void SitePreviews::showLinkList(const Profile &profile)
{
    const Result<Lines> exclusions = Library(m_workspaceFolder).exclusions();
    if (const Status valid = exclusions ? validate(profile) : exclusions.error(); !valid) {
        tell(m_window, valid.error().message);
        return;
    }
    load(profile, mostListPages, true, [this, profile, exclusions = *exclusions](const std::vector<Probe> &probes) {
        const Policy policy(profile, {exclusions});
        const Scope scope = policy.initialScope();
        const Arrival page{.role = Role::Start};
        QStringList accepted;
        QStringList leftOut;
        StringSet seen;
        std::string storage;
        for (const Probe &found : probes) {
            if (!isSuccess(found.status))
                leftOut << tr("%1: %2").arg(toQString(found.url.href()), found.verdict.message());
            const Departure departure(policy.links(), found.url, page, Purpose::Page, found.page.robots);
            LinkListReader links(found.page.links);
            while (const auto link = links.next()) {
                const auto url = Url::parse(policy.normaliser().normalise(link->url, storage));
                if (!url || link->kind != LinkKind::Anchor || !seen.insert(url->href()).second)
                    continue;
                const Verdict verdict = policy.links().judgeLink(*url, departure.along(*link), scope, 0);
                if (verdict.outcome() == Outcome::Queued)
                    accepted << toQString(url->href());
                else
                    leftOut << tr("%1: %2").arg(toQString(url->href()), verdict.message());
            }
        }
        showText(m_window, tr("Link list"),
                 tr("Start points: %L1. Left out: %L2.").arg(accepted.size()).arg(leftOut.size()),
                 accepted.join('\n') +
                     (leftOut.isEmpty() ? QString() : "\n\n" + tr("Left out:") + '\n' + leftOut.join('\n')));
    });
}

void SitePreviews::offerSitemaps(const Profile &profile, const std::function<void(const QString &)> &onChosen)
{
    load(profile, 1, false, [this, onChosen](const std::vector<Probe> &probes) {
        const Probe &site = probes.front();
        if (site.sitemaps().isEmpty()) {
            tell(m_window, site.robots ? tr("The site's robots.txt names no sitemap.") : site.verdict.message());
            return;
        }
        auto *dialog = new QInputDialog(m_window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(tr("Sitemaps"));
        dialog->setLabelText(
            tr("robots.txt names these. Choose one, or cancel and leave the field empty to use them all."));
        dialog->setComboBoxItems(site.sitemaps());
        dialog->setTextValue(site.sitemaps().front());
        connect(dialog, &QInputDialog::textValueSelected, this, onChosen);
        dialog->open();
    });
}

void SitePreviews::showSampleText(const Profile &profile)
{
    load(profile, 1, true, [this](const std::vector<Probe> &probes) {
        const Probe &found = probes.front();
        const QString fields = toQString(found.page.terms).replace('\t', ": ");
        showText(m_window, tr("Sample text"),
                 tr("%1\nA crawl would say: %2").arg(toQString(found.url.href()), found.verdict.message()),
                 toQString(found.page.title) + '\n' + fields + '\n' + toQString(found.page.text));
    });
}

} // namespace cw
