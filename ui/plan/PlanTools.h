#pragma once

#include "fetch/NetworkSetup.h"
#include "store/Workspace.h"

namespace cw {

class OptionForm;
class PlanModel;

/// Puts beside the form's fields the buttons that open the regex tester, previews and choosers.
void addPlanTools(OptionForm &form, PlanModel &model, const Workspace &workspace, const NetworkSetup &setup);

void editHosts(OptionForm &form, PlanModel &model, const Workspace &workspace, const NetworkSetup &setup);

/// Only those for patterns and for the rules of hosts.
void addRuleTools(OptionForm &form, PlanModel &model, const Workspace &workspace, const NetworkSetup &setup);

} // namespace cw
