//! Sums, written as arithmetic.

/// `12+9−4`, with what is added before what is taken away.
pub(super) fn arithmetic(numbers: &[i32]) -> String {
    let added = numbers.iter().filter(|&&number| number > 0).map(i32::to_string);
    let mut text = added.collect::<Vec<_>>().join("+");
    for number in numbers.iter().filter(|&&number| number < 0) {
        text += &format!("−{}", -number);
    }
    if text.is_empty() { "0".to_owned() } else { text }
}

/// `12+9−4 = 17`, or just the number if there is only one.
pub(super) fn worked_out(numbers: &[i32]) -> String {
    let steps = arithmetic(numbers);
    let result = arithmetic(&[numbers.iter().sum()]);
    if steps == result { result } else { format!("{steps} = {result}") }
}

/// `r1c1`, or `10×r1c1`, whatever the weight's sign.
pub(super) fn weighted(weight: i32, what: &str) -> String {
    if weight.abs() == 1 { what.to_owned() } else { format!("{}×{what}", weight.abs()) }
}

/// `r1c1+r1c2 = r2c1+3`, for some names with their weights, and no negative numbers if it can be.
pub(super) fn equation(terms: &[(i32, String)], total: i32) -> String {
    let side = |sign: i32| -> Vec<String> {
        let terms = terms.iter().filter(|(weight, _)| weight.signum() == sign);
        terms.map(|(weight, name)| weighted(*weight, name)).collect()
    };
    let has_left = terms.iter().any(|(weight, _)| *weight > 0);
    let has_right = terms.iter().any(|(weight, _)| *weight < 0);
    let sign = if has_right && (!has_left || total < 0) { -1 } else { 1 };
    let mut right = side(-sign);
    if total != 0 || right.is_empty() {
        right.push(arithmetic(&[sign * total]));
    }
    format!("{} = {}", side(sign).join("+"), right.join("+"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sums_are_written_without_needless_signs() {
        let terms = |weights: &[i32]| -> Vec<(i32, String)> {
            weights.iter().copied().zip(["a", "b", "c"].map(String::from)).collect()
        };
        assert_eq!(equation(&terms(&[1, 1]), 9), "a+b = 9");
        assert_eq!(equation(&terms(&[-1, -1]), -9), "a+b = 9");
        assert_eq!(equation(&terms(&[1, -1, -1]), -3), "b+c = a+3");
        assert_eq!(equation(&terms(&[10, 1, -1]), 0), "10×a+b = c");
        assert_eq!(worked_out(&[-3, 15, -4]), "15−3−4 = 8");
        assert_eq!(worked_out(&[0, 7]), "7");
    }
}
