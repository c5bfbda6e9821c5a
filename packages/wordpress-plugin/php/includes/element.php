<?php
/* Writes a widget's element from values that `read_settings` has passed. */

namespace SmbConsult;

defined('ABSPATH') || exit;

function element(string $widget, array $values, array $extra_attributes = []): string
{
    $fields = array_intersect_key($values, ['phone' => true, 'business' => true]);
    $attributes = array_diff_key($values, $fields, ['accent' => true]) + array_filter([
        'fields' => $fields ? wp_json_encode($fields) : '',
        'style' => implode(';', array_filter([reserved_room($widget, $values), accent_style($values['accent'] ?? '')])),
    ]) + $extra_attributes;

    $html = '';
    foreach ($attributes as $name => $value) {
        $html .= sprintf(' %s="%s"', $name, without_shortcodes(esc_attr($value)));
    }
    return "<smb-$widget$html></smb-$widget>";
}

/** WordPress looks for shortcodes in what a block has drawn, attributes included. */
function without_shortcodes(string $html): string
{
    return strtr($html, ['[' => '&#091;', ']' => '&#093;']);
}

/** Holds the widget's place until its script has run, so that the page doesn't jump. */
function reserved_room(string $widget, array $values): string
{
    // A fixed type or host is named above the steps.
    $is_tall = isset($values['meeting-type']) || isset($values['host']) || isset($values['steps']);
    $heights = ['booking-wizard' => $is_tall ? '680px' : '600px', 'client-login' => '770px', 'case-studies' => '100vh'];
    if (preg_match('/^calendar\b/', $values['steps'] ?? '')) {
        // On a narrow screen the times stand below the month, not beside it.
        $heights['booking-wizard'] = 'clamp(770px,1500px - 100vw,1000px)';
    } elseif (preg_match('/^(service|questions)\b/', $values['steps'] ?? '')) {
        // The firm's lists may be any length, so the text below waits out of view.
        $heights['booking-wizard'] = 'clamp(680px,100vh,1000px)';
    }
    return [
        'inline' => "display:block;min-height:$heights[$widget]",
        'popup' => 'display:inline-block;min-height:44px',
        'floating' => '',
    ][$values['mode'] ?? 'inline'];
}

/** The accent, with white on it if that reaches WCAG's 4.5:1. Otherwise black does. */
function accent_style(string $accent): string
{
    $digits = ltrim($accent, '#');
    if ($digits === '') {
        return '';
    }
    $digits = strlen($digits) === 3 ? preg_replace('/./', '$0$0', $digits) : $digits;
    $luminance = 0;
    foreach ([0.2126, 0.7152, 0.0722] as $index => $weight) {
        $channel = hexdec(substr($digits, 2 * $index, 2)) / 255;
        $luminance += $weight * ($channel <= 0.04045 ? $channel / 12.92 : (($channel + 0.055) / 1.055) ** 2.4);
    }
    return "--smb-accent:#$digits;--smb-on-accent:" . (1.05 / ($luminance + 0.05) >= 4.5 ? '#fff' : '#000');
}
