#include "fetch/Browser.h"

#include <algorithm>

namespace cw {

namespace {

size_t mostTabs()
{
    static const size_t count = std::clamp(std::thread::hardware_concurrency() + 1, 2U, 8U);
    return count;
}

} // namespace

void Browser::render(RenderJob job)
{
    m_waiting.push_back(std::move(job));
    assignLater();
}

bool Browser::isFull() const
{
    return m_waiting.size() + size_t(std::ranges::count_if(m_tabs, &Tab::isBusy)) > mostTabs();
}

/// Later, because the caller may be a tab that is about to be closed.
void Browser::assignLater()
{
    m_post([this, alive = std::weak_ptr(m_lifetime)] {
        if (!alive.expired())
            assign();
    });
}

void Browser::assign()
{
    m_tabs.remove_if([](const Tab &tab) { return tab.isWornOut(); });
    if (const Status started = m_tools || m_waiting.empty() ? Status() : start(); !started) {
        for (const RenderJob &job : std::exchange(m_waiting, {}))
            job.done({LoadFailure::Browser, started.error().message.toStdString()});
    }
    for (; !m_waiting.empty(); m_waiting.pop_front()) {
        const auto free = std::ranges::find_if_not(m_tabs, &Tab::isBusy);
        if (free == m_tabs.end() && m_tabs.size() >= mostTabs())
            return;
        Tab &tab = free != m_tabs.end() ? *free : m_tabs.emplace_back(*m_tools, [this] { assignLater(); });
        tab.render(std::move(m_waiting.front()));
    }
}

Status Browser::start()
{
    const auto onEvent = [this](const QString &session, const QString &method, const QJsonObject &parameters) {
        if (const auto tab = std::ranges::find(m_tabs, session, &Tab::session);
            tab != m_tabs.end() && !session.isEmpty())
            tab->takeEvent(method, parameters);
    };
    const auto onEnd = [this](const QString &cause) { shutDown(("it has ended. " + cause).trimmed().toStdString()); };
    auto tools = DevTools::start(m_program, m_post, {onEvent, onEnd});
    if (!tools)
        return tools.error();
    m_tools = std::move(*tools);
    return {};
}

void Browser::shutDown(const std::string &cause)
{
    for (Tab &tab : m_tabs)
        tab.fail(LoadFailure::Browser, cause);
    m_tabs.clear();
    m_tools.reset();
}

void Browser::cancelAll()
{
    for (const RenderJob &job : std::exchange(m_waiting, {}))
        job.done({LoadFailure::Cancelled});
    for (Tab &tab : m_tabs) {
        if (tab.isBusy())
            tab.fail(LoadFailure::Cancelled, {});
    }
}

void Browser::endHungTabs(TimePoint now)
{
    for (Tab &tab : m_tabs) {
        if (tab.deadline() > now)
            continue;
        if (tab.session().isEmpty())
            return shutDown("it does not answer");
        tab.fail(LoadFailure::Browser, "its scripts do not come to an end");
    }
}

TimePoint Browser::nextDue() const
{
    TimePoint due = TimePoint::max();
    for (const Tab &tab : m_tabs)
        due = std::min(due, tab.deadline());
    return due;
}

} // namespace cw
