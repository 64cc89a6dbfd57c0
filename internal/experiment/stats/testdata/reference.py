"""Makes up some studies, and analyses them with SciPy and statsmodels.

    python reference.py > reference.json
"""
import itertools
import json
import re

import numpy as np
import pandas as pd
import scipy
import statsmodels
import statsmodels.api as sm
import statsmodels.formula.api as smf
from scipy import optimize, special, stats
from statsmodels.stats.contingency_tables import mcnemar
from statsmodels.stats.multitest import multipletests
from statsmodels.stats.proportion import proportion_confint

rng = np.random.default_rng(8)


def mean(x):
    return [np.mean(x), *stats.ttest_1samp(x, 0).confidence_interval()]


def paired(before, after):
    test = stats.ttest_rel(after, before, nan_policy="omit")
    return [np.nanmean(after - before), *test.confidence_interval(), test.pvalue]


def holm(ps):
    return list(multipletests(ps, method="holm")[1])


def study(points, y, **results):
    """y has a row for each point and a column for each replication."""
    values = [[None if np.isnan(v) else v for v in row] for row in y]
    return dict(factors=list(points.columns), points=points.astype(str).values.tolist(), values=values, **results)


def scaled(points):
    numeric = points.select_dtypes("number")
    return points.assign(**(2 * (numeric - numeric.min()) / (numeric.max() - numeric.min()) - 1))


def runs(points, y):
    rows = scaled(points).loc[points.index.repeat(y.shape[1])]
    return rows.assign(y=y.ravel(), replication=np.tile(range(y.shape[1]), len(points))).reset_index(drop=True)


def name(column):
    """Spells one of patsy's columns as the report does."""
    column = re.sub(r"C\((\w+),.*?\)\[S\.(\w+)\]", r"\1 = \2", column)
    column = re.sub(r"I\((\w+) \*\* 2\)", r"\1, squared", column)
    return column.replace("Intercept", "constant").replace(":", " × ")


def by_seed(formula, rows):
    """Errors clustered by replication, with the factor G / (G - 1) and G - 1 degrees of freedom."""
    fit = smf.ols(formula, rows).fit(cov_type="cluster", cov_kwds=dict(groups=rows.replication, use_correction=False))
    groups = rows.replication.nunique()
    return fit.params, fit.bse * np.sqrt(groups / (groups - 1)), groups - 1


def coefficients(params, *doubts):
    table = {}
    for column, value in params.items():
        half = max(se[column] * stats.t.ppf(0.975, df) for se, df in doubts)
        p = max(2 * stats.t.sf(abs(value) / se[column], df) for se, df in doubts if se[column] > 0)
        table[name(column)] = [value, value - half, value + half, p]
    return table


def fit_of(fit):
    return [fit.rsquared, 1 - fit.get_influence().ess_press / fit.centered_tss, np.sqrt(fit.mse_resid)]


def factorial():
    points = pd.DataFrame(itertools.product("abc", [10, 20, 40]), columns=["kit", "air"])
    signal = (points.kit == "c") * points.air / 8 + points.air / 10
    y = np.round(signal.values[:, None] + 3 * rng.normal(size=12) + rng.normal(size=(9, 12)) * points.air.values[:, None] / 20, 3)
    formula = "y ~ C(kit, Sum('a')) * air + I(air ** 2)"
    params, se, df = by_seed(formula, runs(points, y))
    at = lambda **levels: y[np.all([points[f] == v for f, v in levels.items()], axis=0)].mean(axis=0)
    comparisons = [paired(at(**{f: a}), at(**{f: b})) for f in points for a, b in itertools.combinations(points[f].unique(), 2)]
    widened = lambda d, k: [d.mean(), *stats.ttest_1samp(d, 0).confidence_interval(1 - 0.05 / k), k * stats.ttest_1samp(d, 0).pvalue]
    twists = [
        at(kit=b, air=v) - at(kit=b, air=u) - at(kit=a, air=v) + at(kit=a, air=u)
        for a, b in itertools.combinations("abc", 2) for u, v in itertools.combinations((10, 20, 40), 2)
    ]
    return study(
        points, y, coefficients=coefficients(params, (se, df)), fit=fit_of(smf.ols(formula, scaled(points).assign(y=y.mean(axis=1))).fit()),
        comparisons=[c + [p] for c, p in zip(comparisons, holm([c[3] for c in comparisons]))],
        levels=[mean(at(air=v)) for v in (10, 20, 40)], effect=widened(at(air=40) - at(air=10), 3),
        interaction=widened(max(twists, key=lambda d: abs(d.mean())), 9),
        spread=list(np.quantile(y, [0, 0.05, 0.25, 0.5, 0.75, 0.95, 1])), histogram=np.histogram(y, 30)[0].tolist(),
    )


def hypercube(points, factors):
    return pd.DataFrame({f: rng.permutation(points) for f in factors})


def latin(replications, roughness):
    points = hypercube(21, "uv")
    x = scaled(points)
    signal = 3 * x.u + 2 * x.u * x.v + roughness * np.sin(6 * x.v)
    y = np.round(signal.values[:, None] + np.outer(x.u + 2, rng.normal(size=replications)) + rng.normal(size=(21, replications)), 3)
    formula = "y ~ u * v + I(u ** 2) + I(v ** 2)"
    fit = smf.ols(formula, x.assign(y=y.mean(axis=1))).fit()
    doubts = [(fit.HC3_se, fit.df_resid)] + ([by_seed(formula, runs(points, y))[1:]] if replications > 1 else [])
    return study(points, y, coefficients=coefficients(fit.params, *doubts), fit=fit_of(fit))


def logistic(separated):
    points = pd.DataFrame(itertools.product([0, 1], [1, 2, 3, 4]), columns=["armour", "range"])
    x, n = scaled(points), 30
    chance = special.expit((30 if separated else 1) * x.armour + 0.8 * x["range"]).values
    y = (rng.logistic(size=n) / 2 + rng.logistic(size=(8, n)) < special.logit(chance)[:, None]).astype(float)
    model = smf.glm("y ~ armour * range + I(range ** 2)", runs(points, y), family=sm.families.Binomial())
    firth = lambda b: -model.loglike(b) - np.linalg.slogdet(-model.hessian(b))[1] / 2
    beta = optimize.minimize(firth, np.zeros(5), method="Powell", options=dict(xtol=1e-12, ftol=1e-15)).x
    bread = np.linalg.inv(-model.hessian(beta))
    scores = model.score_obs(beta).reshape(8, n, -1).sum(axis=0)
    series = lambda v: pd.Series(v, model.exog_names)
    own, seeds = np.sqrt(np.diag(bread)), np.sqrt(np.diag(bread @ (n * np.cov(scores.T)) @ bread))
    tests = [mcnemar(np.histogram2d(y[0], row, bins=2, range=[[0, 1], [0, 1]])[0], exact=True).pvalue for row in y[1:]]
    return study(
        points, y, coefficients=coefficients(series(beta), (series(own), np.inf), (series(seeds), n - 1)),
        means=[[row.mean(), *proportion_confint(row.sum(), n, method="wilson")] for row in y], tests=list(zip(tests, holm(tests))),
    )


def with_failures():
    points = pd.DataFrame({"skill": ["low", "middling", "high"]})
    y = np.round(np.arange(3)[:, None] + 5 * rng.normal(size=15) + rng.normal(size=(3, 15)), 3)
    y[0, 2] = y[1, 5] = y[1, 6] = y[2, 2] = np.nan
    comparisons = [paired(y[a], y[b]) for a, b in itertools.combinations(range(3), 2)]
    return study(points, y, means=[mean(row[~np.isnan(row)]) for row in y], comparisons=[c + [p] for c, p in zip(comparisons, holm([c[3] for c in comparisons]))])


def median(n):
    x = np.round(rng.exponential(size=n), 3)
    return dict(values=list(x), want=[np.median(x), *stats.quantile_test(x).confidence_interval()])


studies = {
    "factorial": factorial(), "smooth latin": latin(6, 0), "rough latin": latin(20, 3), "one replication": latin(1, 1),
    "logistic": logistic(False), "separated": logistic(True), "failures": with_failures(),
}
print(json.dumps(dict(by=f"SciPy {scipy.__version__} and statsmodels {statsmodels.__version__}", studies=studies, medians=[median(n) for n in (6, 21, 200)])))
