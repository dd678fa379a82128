// The oldest browsers that the app supports. The READMEs state the same versions.

/** Every feature that all major browsers had by the end of this year may be used. */
export const BASELINE_YEAR = 2024;

/** The first releases with all of those features, as `baseline-browser-mapping` gives them. */
export const BUILD_TARGETS = ['ios18.2', 'safari18.2', 'chrome130', 'firefox132'];
