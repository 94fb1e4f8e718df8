#include "engine/MediaLabels.h"

#include "engine/ContentVerdicts.h"

namespace cw {

std::string MediaLabels::labelOf(const Run &run, Visit visit, Url url)
{
    std::string storage;
    for (int hops = 0; hops <= LinkRules::mostHops; ++hops) {
        const std::optional<Visit> referrer = visits::find(m_database, run.crawl, visit.referrer);
        if (!referrer || referrer->version == VersionId::None)
            break;
        if (referrer->verdict.outcome() == Outcome::Redirected) {
            visit = *referrer;
            url = urls::get(m_database, visit.url);
            continue;
        }
        if (std::exchange(m_page, referrer->version) != referrer->version) {
            m_labels.clear();
            const Content content = versions::content(m_database, m_page, versions::Text::Skip);
            LinkListReader links(content.page.links);
            while (const auto link = links.next()) {
                if (!link->text.empty())
                    m_labels.emplace(run.policy.normaliser().normalise(link->url, storage), link->text);
            }
        }
        return m_labels[url.href()];
    }
    return {};
}

std::optional<Findings> MediaLabels::applyTo(const Visit &visit, const Findings &findings)
{
    const Policy &policy = findings.run->policy;
    const Task &task = findings.task;
    if (!policy.profile().indexMedia || task.purpose != Purpose::Page)
        return std::nullopt;
    NewVersion version;
    if (findings.fresh && isMedia(findings.fresh->content.mediaType)) {
        version = *findings.fresh;
    } else if (!findings.verdict && task.prior &&
               isMedia(versions::content(m_database, task.prior->id, versions::Text::Skip).mediaType)) {
        version = {task.prior->hash, task.prior->extraction, policy.profile().skipStopWords,
                   versions::content(m_database, task.prior->id, versions::Text::Read)};
        version.compressPage();
        version.receipt = versions::copy(m_database, task.prior->id).receipt;
    } else {
        return std::nullopt;
    }
    std::string label = labelOf(*findings.run, visit, task.url);
    if (!isSuccess(version.content.status) || label == version.content.page.description)
        return std::nullopt;

    version.content.page.description = std::move(label);
    Findings labelled = findings;
    if (!labelled.confirmation && task.prior)
        labelled.confirmation = task.prior->confirmation;
    labelled.verdict = judgeContent(policy, task.url, task.purpose, task.arrival, version.content,
                                    labelled.confirmation.value_or(Confirmation()).time);
    labelled.fresh = std::move(version);
    return labelled;
}

} // namespace cw
