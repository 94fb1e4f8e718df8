#include "plan/OptionEditor.h"

#include "base/Tr.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QScopedValueRollback>
#include <QToolButton>

namespace cw {

namespace {
// In characters.
constexpr int labelWidth = 28;
constexpr int narrowWidth = 42;
constexpr int leastWidth = 12;
} // namespace

OptionEditor::OptionEditor(const Option &option, PlanModel &model, QWidget *parent)
    : QWidget(parent), m_option(option), m_model(model),
      m_input(createInput(option, model.profile(),
                          [this](const std::function<void(Profile &)> &change) {
                              if (!m_isLoading)
                                  m_model.edit(change, this);
                          })),
      m_label(new QLabel), m_line(new QHBoxLayout), m_reset(new QToolButton), m_remarks(new Remarks)
{
    input()->setObjectName(option.name);
    input()->setAccessibleDescription(Tr::tr(option.help));
    input()->setFocusPolicy(Qt::StrongFocus);
    m_remarks->setObjectName(QString(option.name) + ".remarks");
    if (!std::holds_alternative<BoolField>(option.field)) {
        m_label->setText(Tr::tr(option.label));
        m_label->setBuddy(input());
    }
    for (QWidget *part : {input(), static_cast<QWidget *>(this)})
        part->installEventFilter(this);

    m_reset->setObjectName(QString(option.name) + ".reset");
    m_reset->setText(tr("Reset"));
    m_reset->setAccessibleName(tr("Reset %1").arg(Tr::tr(option.label).remove('&')));
    m_reset->setAutoRaise(true);
    QSizePolicy keepsPlace = m_reset->sizePolicy();
    keepsPlace.setRetainSizeWhenHidden(true);
    m_reset->setSizePolicy(keepsPlace);
    connect(m_reset, &QToolButton::clicked, this, [this] {
        input()->setFocus();
        m_model.edit([this](Profile &profile) { m_option.copy({}, profile); });
    });

    const int unit = fontMetrics().averageCharWidth();
    m_line->setSpacing(unit);
    m_line->addWidget(input(), 1);
    if (!m_input.isWide) {
        input()->setMaximumWidth(std::max(narrowWidth * unit, input()->sizeHint().width()));
        input()->setMinimumWidth(leastWidth * unit);
        m_line->addStretch();
    }
    m_line->addWidget(m_reset, 0, Qt::AlignTop);
    m_label->setWordWrap(true);
    m_label->setFixedWidth(labelWidth * unit);
    m_label->setMinimumHeight(m_reset->sizeHint().height());
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    // A check box cannot wrap its text, so it has the whole width.
    const int column = m_label->text().isEmpty() ? 0 : 1;
    grid->addWidget(m_label, 0, 0, Qt::AlignTop);
    m_label->setVisible(column > 0);
    grid->addLayout(m_line, 0, column, 1, 2 - column);
    grid->addWidget(m_remarks, 1, column, 1, 2 - column);
    grid->setColumnStretch(1, 1);
}

void OptionEditor::addTool(const QString &text, std::function<void()> action, bool (*isOffered)(const Profile &))
{
    auto *button = new QToolButton;
    button->setObjectName(QString(m_option.name) + ".tool");
    button->setText(text);
    connect(button, &QToolButton::clicked, this, std::move(action));
    m_line->insertWidget(1, button, 0, Qt::AlignTop);
    m_tools.emplace_back(button, isOffered);
}

void OptionEditor::load()
{
    const QScopedValueRollback loading(m_isLoading, true);
    m_input.load();
}

bool OptionEditor::showState()
{
    const Profile &profile = m_model.profile();
    std::vector<Remark> found = remarks();
    const bool hasMistake = std::ranges::contains(found, Outcome::Failed, &Remark::tone);
    // A mistake must stay within reach, whatever its field depends on.
    const bool isEditable = m_option.appliesTo(profile) || hasMistake;
    input()->setEnabled(isEditable);
    m_label->setEnabled(isEditable);
    for (const auto &[button, isOffered] : m_tools) {
        button->setEnabled(isEditable);
        button->setVisible(!isOffered || isOffered(profile));
    }

    const bool isChanged = !m_option.isDefault(profile);
    QWidget *const caption = m_label->text().isEmpty() ? input() : m_label;
    QFont font = caption->font();
    font.setBold(isChanged);
    caption->setFont(font);
    m_reset->setVisible(isChanged);
    m_remarks->setRemarks(std::move(found));
    return hasMistake;
}

std::vector<Remark> OptionEditor::remarks() const
{
    const auto onLine = [](int line, const QString &text) {
        return line == 0 ? text : tr("Line %1: %2").arg(QString::number(line), text);
    };
    std::vector<Remark> found;
    for (const Problem &problem : m_model.review().problems) {
        if (problem.option == &m_option && !problem.isOmission)
            found.push_back({onLine(problem.line, problem.cause)});
    }
    for (const Warning &warning : m_model.review().warnings) {
        if (warning.problem.option != &m_option)
            continue;
        found.push_back({onLine(warning.problem.line, warning.problem.cause), Outcome::Held});
        if (const auto &correction = warning.correction) {
            found.back().fix = [this, line = warning.problem.line, correction = *correction] {
                m_model.edit([&](Profile &profile) { applyCorrection(profile, m_option, line, correction); });
            };
        }
    }

    const Profile &profile = m_model.profile();
    if (m_option.name != QLatin1StringView(profile.listFile.empty() ? "crawlingFile$file" : "crawlingFile"))
        return found;
    const PlanModel::ListReport &list = m_model.listReport();
    if (!list.error.isEmpty())
        found.push_back({list.error});
    else if (list.isPending || list.urls > 0)
        found.push_back({list.isPending ? tr("Reading the list...") : tr("URLs in the list: %L1").arg(list.urls),
                         Outcome::Rejected});
    if (!list.faults.isEmpty())
        found.push_back({list.faults.join('\n'), Outcome::Held});
    return found;
}

bool OptionEditor::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn || event->type() == QEvent::KeyPress)
        emit visited();
    if (watched != input())
        return false;
    // Undo belongs to the form, not to the field.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto *key = static_cast<QKeyEvent *>(event);
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
    }
    // Scrolling through the form must not change the values that pass under the pointer.
    if (event->type() != QEvent::Wheel || input()->hasFocus())
        return false;
    event->ignore();
    return true;
}

} // namespace cw
