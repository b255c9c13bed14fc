import { addressOfSiteFile } from "../site-files.js";
import { hostedAddress, isLocalCopy, LONGEST_ADDRESS, typedAddress } from "../state/hosted-copy.js";
import { QrCode } from "./qr-code.js";
import { words } from "./text/words.js";

/** A link's QR code. One that no phone could open is not shown, and an address is asked for instead. */
export function ForPhones({ link }: { link: string }) {
  const t = words.value.phones;
  const isReachable = hostedAddress.value !== undefined;
  const isInvalid = !isReachable && typedAddress.value.trim() !== "";
  return (
    <>
      {isReachable ? (
        <QrCode link={link} />
      ) : (
        <p class="caution">
          {t.local}{" "}
          <a href={`${addressOfSiteFile("manual.html")}#${t.howToHostAt}`} target="_blank">
            {t.howToHost}
          </a>
        </p>
      )}
      {isLocalCopy && (
        <label class={isReachable ? "field hosted" : "field wide"}>
          <span>{t.address}</span>
          <input
            value={typedAddress.value}
            inputMode="url"
            maxLength={LONGEST_ADDRESS}
            placeholder="https://example.org/eerlab/"
            spellcheck={false}
            aria-invalid={isInvalid}
            onInput={({ currentTarget }) => (typedAddress.value = currentTarget.value)}
          />
        </label>
      )}
      {isInvalid && <p class="invalid">{t.notAnAddress}</p>}
    </>
  );
}
