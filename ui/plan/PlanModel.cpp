#include "plan/PlanModel.h"

#include "profile/OptionTable.h"
#include "profile/UrlList.h"
#include "profile/Validation.h"

namespace cw {

namespace {

// With fewer lines than this, a review takes less time than a frame.
constexpr size_t mostLinesReviewedAtOnce = 300;

size_t countLines(const Profile &profile)
{
    size_t count = 0;
    for (const Option &option : allOptions()) {
        if (const auto *list = std::get_if<LinesField>(&option.field))
            count += (profile.*list->member).size();
    }
    return count;
}

PlanModel::Review reviewOf(const Profile &profile)
{
    return {findProblems(profile), findWarnings(profile)};
}

} // namespace

/// Holds only the options that it changes, so a long list is not copied for every keystroke elsewhere.
class PlanModel::Step : public QUndoCommand
{
public:
    Step(PlanModel &model, const QObject *source) : m_model(model), m_source(source)
    {
        for (const Option &option : allOptions()) {
            if (!option.isEqual(model.m_previous, model.m_profile))
                m_options.push_back(&option);
        }
        copy(model.m_previous, m_before);
        copy(model.m_profile, m_after);
    }

    bool changesAnything() const { return !m_options.empty() || m_before.name != m_after.name; }

    int id() const override { return 1; }
    void undo() override { apply(m_before, true); }
    void redo() override { apply(m_after, !m_source || std::exchange(m_wasApplied, true)); }

    bool mergeWith(const QUndoCommand *other) override
    {
        const auto *next = static_cast<const Step *>(other);
        if (!m_source || next->m_source != m_source)
            return false;
        copy(next->m_after, m_after);
        return true;
    }

private:
    void copy(const Profile &from, Profile &to) const
    {
        to.name = from.name;
        for (const Option *option : m_options)
            option->copy(from, to);
    }

    void apply(const Profile &values, bool needsShowing)
    {
        copy(values, m_model.m_profile);
        copy(values, m_model.m_previous);
        if (needsShowing)
            emit m_model.replaced();
        if (std::ranges::any_of(m_options, [](const Option *option) { return option->group == OptionGroup::Start; }))
            m_model.reviewList();
        m_model.startReview();
    }

    PlanModel &m_model;
    const QObject *m_source;
    std::vector<const Option *> m_options;
    Profile m_before;
    Profile m_after;
    bool m_wasApplied = false;
};

PlanModel::PlanModel(QObject *parent)
    : QObject(parent), m_reviewJob([this](Review review) {
          m_review = std::move(review);
          m_isReviewPending = false;
          emit reviewed();
      }),
      m_listJob([this](ListReport report) {
          m_listReport = std::move(report);
          emit reviewed();
      })
{
    startReview();
}

bool PlanModel::isStartable() const
{
    return isValid() && !m_listReport.isPending && m_listReport.error.isEmpty();
}

void PlanModel::reset(Profile profile)
{
    m_profile = std::move(profile);
    m_previous = m_profile;
    m_history.clear();
    emit replaced();
    reviewList();
    startReview();
}

void PlanModel::edit(const std::function<void(Profile &)> &change, const QObject *source)
{
    change(m_profile);
    if (auto step = std::make_unique<Step>(*this, source); step->changesAnything())
        m_history.push(step.release());
}

void PlanModel::reviewList()
{
    m_listJob.cancel();
    m_listReport = {.isPending = m_profile.mode == StartMode::File &&
                                 !(m_profile.listFile.empty() && m_profile.listLines.empty())};
    if (!m_listReport.isPending)
        return;
    m_listJob.start(
        [profile = Profile{.listFile = m_profile.listFile, .listLines = m_profile.listLines}](const std::stop_token &) {
            const Result<UrlList> list = loadUrlList(profile);
            return list ? ListReport{.urls = list->urls.size(), .faults = list->faults}
                        : ListReport{.error = list.error().message};
        });
}

void PlanModel::startReview()
{
    m_reviewJob.cancel();
    m_isReviewPending = countLines(m_profile) > mostLinesReviewedAtOnce;
    if (m_isReviewPending)
        m_reviewJob.start([profile = m_profile](const std::stop_token &) { return reviewOf(profile); });
    else
        m_review = reviewOf(m_profile);
    emit reviewed();
}

} // namespace cw
