#pragma once

#include "fetch/Tab.h"

#include <deque>
#include <list>

namespace cw {

/// A small pool of tabs, in a browser that is started when it is needed, and again if it has died.
class Browser
{
public:
    Browser(QString program, Poster post) : m_program(std::move(program)), m_post(std::move(post)) {}

    /// For the next start.
    void setProgram(QString program) { m_program = std::move(program); }

    /// The job's `done` is called later, exactly once, unless the browser is destroyed first.
    void render(RenderJob job);
    /// Whether more pages would only wait.
    bool isFull() const;
    /// Ends all jobs as cancelled.
    void cancelAll();

    /// Call at nextDue().
    void endHungTabs(TimePoint now);
    TimePoint nextDue() const;

private:
    void assignLater();
    void assign();
    Status start();
    void shutDown(const std::string &cause);

    QString m_program;
    const Poster m_post;
    const std::shared_ptr<void> m_lifetime = std::make_shared<char>();
    std::deque<RenderJob> m_waiting;
    std::unique_ptr<DevTools> m_tools;
    std::list<Tab> m_tabs;
};

} // namespace cw
