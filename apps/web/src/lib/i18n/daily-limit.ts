import { LANGUAGE } from './language.ts';
import { t } from './t.ts';

/** Cloudflare renews its free allowance at midnight UTC, which is given in the device's time zone. */
export function dailyLimitText(): string {
  const renewal = new Date();
  renewal.setUTCHours(24, 0, 0, 0);
  return t('ui.dailyLimit', { time: renewal.toLocaleTimeString(LANGUAGE.locale, { timeStyle: 'short' }) });
}
