#include "report/browser.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <sstream>

#include "harness/catch.hpp"
#include "support/files.hpp"

namespace fillsquare::test {
namespace {

constexpr std::string_view find_chromium =
    "command -v chromium || command -v chromium-browser || command -v google-chrome";
constexpr std::string_view find_firefox = "command -v firefox-esr || command -v firefox";

std::string chromium_line(bool dark) {
  return fmt::format(
      "\"$({})\" --headless --disable-gpu --disable-quic --no-first-run "
      "--disable-background-networking --disable-component-update --disable-sync "
      "--host-resolver-rules='MAP * ~NOTFOUND' --user-data-dir=profile "
      "--virtual-time-budget=6000000 {} "
      "--window-size={},900 --blink-settings=preferredColorScheme={} --dump-dom",
      find_chromium, ::geteuid() == 0 ? "--no-sandbox" : "", dark ? 500 : 1280, dark ? 0 : 1);
}

/// Firefox cannot print a document, so the driver prints and closes the window. It stays offline.
std::string firefox_line(const Scratch& scratch, bool dark) {
  std::string settings = fmt::format(
      "user_pref('layout.css.prefers-color-scheme.content-override', {});\n", dark ? 0 : 1);
  for (const char* const on :
       {"browser.dom.window.dump.enabled", "dom.allow_scripts_to_close_windows",
        "network.dns.disabled", "focusmanager.testmode"}) {
    settings += fmt::format("user_pref('{}', true);\n", on);
  }
  for (const char* const off :
       {"datareporting.policy.dataSubmissionEnabled", "network.captive-portal-service.enabled",
        "network.connectivity-service.enabled", "app.normandy.enabled"}) {
    settings += fmt::format("user_pref('{}', false);\n", off);
  }
  scratch.write("profile/user.js", settings);
  return fmt::format(
      "\"$({})\" --headless --offline --no-remote --profile profile --width {} --height 900",
      find_firefox, dark ? 500 : 1280);
}

}  // namespace

bool Browser::is_installed(const Scratch& scratch) const {
  return scratch.run(std::string(is_firefox ? find_firefox : find_chromium)).status == 0 ||
         scratch.has_tool(is_firefox ? "firefox" : "chromium");
}

std::map<std::string, std::string> Browser::drive(const Scratch& scratch,
                                                  const std::string& driver) const {
  const std::string browser = is_firefox ? firefox_line(scratch, is_dark) : chromium_line(is_dark);
  scratch.write("driven.html", scratch.read("page.html") + "<script>" +
                                   read_file(source_path("tests/report/driver_tools.js")) +
                                   read_file(source_path("tests/report/" + driver)) + "</script>");
  const Outcome outcome =
      scratch.run(fmt::format("HOME=$PWD timeout 120 {} \"file://$PWD/driven.html\"", browser));
  INFO(outcome.err);
  REQUIRE(outcome.status == 0);
  std::map<std::string, std::string> seen;
  std::istringstream lines(outcome.out);
  for (std::string line; std::getline(lines, line);) {
    const std::size_t equals = line.find('=');
    if (line.starts_with("@@ ")) seen[line.substr(3, equals - 3)] = line.substr(equals + 1);
  }
  return seen;
}

}  // namespace fillsquare::test
