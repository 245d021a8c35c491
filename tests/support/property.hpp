#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <sstream>

namespace tama::test {

/// Checks a RapidCheck property on the same `cases` inputs in every run.
template <class Property>
void check_property(Property property, int cases = 100) {
    rc::detail::TestParams parameters;
    parameters.seed = 60;
    parameters.maxSuccess = cases;
    rc::detail::TestListenerAdapter silent;
    const auto result = rc::detail::checkTestable(std::move(property), rc::detail::TestMetadata{},
                                                  parameters, silent);
    if (result.template is<rc::detail::SuccessResult>()) return;
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    ADD_FAILURE() << report.str();
}

} // namespace tama::test
